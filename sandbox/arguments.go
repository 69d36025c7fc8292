package main

import "strconv"

// serviceRange lies within loopback, so that a webhook or an APIService that
// names a Service never makes the API server dial off the machine.
const serviceRange = "127.96.0.0/16"

// program begins the command of a built-in component, or of the binary in its place.
func program(name, binary string) []string {
	if binary != "" {
		return []string{keeperName, binary}
	}
	return []string{name}
}

// apiServerCommand uses only flags that every server since 1.30 has.
func apiServerCommand(o options, port int) []string {
	argv := append(program(apiServerName, o.apiServer),
		"--etcd-servers=unix://"+etcdSocket,

		"--bind-address="+loopback,
		"--secure-port="+strconv.Itoa(port),
		"--service-cluster-ip-range="+serviceRange,
		// Left alone, the server would advertise an outside address. Endpoints
		// may not hold a loopback one, so the kubernetes Service gets none.
		"--advertise-address="+loopback,
		"--endpoint-reconciler-type=none",

		"--tls-cert-file="+servingCert,
		"--tls-private-key-file="+servingKey,
		"--client-ca-file="+caCert,
		"--anonymous-auth=false",
		"--authorization-mode=RBAC",
		"--service-account-issuer=https://kubernetes.default.svc.cluster.local",
		"--service-account-key-file="+serviceAccountKey,
		"--service-account-signing-key-file="+serviceAccountKey,

		"--requestheader-client-ca-file="+frontProxyCACert,
		"--requestheader-allowed-names="+frontProxyUser,
		"--requestheader-username-headers=X-Remote-User",
		"--requestheader-group-headers=X-Remote-Group",
		"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		"--proxy-client-cert-file="+frontProxyCert,
		"--proxy-client-key-file="+frontProxyKey,

		// As nearly every real cluster does, and many DaemonSets need.
		"--allow-privileged=true",
	)
	if o.noControllers {
		// It refuses pods until a controller has made their ServiceAccount.
		argv = append(argv, "--disable-admission-plugins=ServiceAccount")
	}
	if o.runPods {
		// For logs. The server and the node each check who the other is.
		argv = append(argv,
			"--kubelet-certificate-authority="+caCert,
			"--kubelet-client-certificate="+adminCert,
			"--kubelet-client-key="+adminKey,
		)
	}
	return argv
}

func controllerManagerCommand(o options) []string {
	argv := append(program(controllerManagerName, o.controllerManager),
		"--kubeconfig="+controllersKubeconfig,
		"--secure-port=0",
		"--leader-elect=false",
		"--kube-api-qps=500",
		"--kube-api-burst=1000",
		"--root-ca-file="+caCert,
		"--service-account-private-key-file="+serviceAccountKey,
		// It creates this directory, by default under /usr.
		"--flex-volume-plugin-dir=volume-plugins",
	)
	if o.runPods {
		// The node sends no heartbeats, so that a cluster at rest has no writes.
		argv = append(argv, "--controllers=*,-node-lifecycle-controller")
	}
	return argv
}
