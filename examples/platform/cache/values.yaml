maxMemory: 64mb
