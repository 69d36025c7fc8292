kind: [
