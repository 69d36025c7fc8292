resources: [settings.yaml]
