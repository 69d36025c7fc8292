namePrefix: live-
resources: [../base]
