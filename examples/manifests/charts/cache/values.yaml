image: redis:7-alpine
maxMemory: 32mb
