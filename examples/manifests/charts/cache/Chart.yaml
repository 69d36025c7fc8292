apiVersion: v2
name: cache
version: 0.1.0
description: A cache with a generated password, and a hook that waits for it
