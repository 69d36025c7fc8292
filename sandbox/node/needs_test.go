package node

import (
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestPodNeedsWhatItUsesUnlessOptional(t *testing.T) {
	const text = `
imagePullSecrets: [{name: registry}]
volumes:
- {name: tls, secret: {secretName: tls, items: [{key: cert, path: cert}]}}
- {name: files, configMap: {name: files}}
- {name: extra, secret: {secretName: extra, optional: true}}
- {name: unmounted, secret: {secretName: unmounted}}
- {name: both, projected: {sources: [{secret: {name: token}}, {configMap: {name: ca, items: [{key: ca, path: ca}]}}]}}
initContainers:
- envFrom: [{secretRef: {name: db}}, {configMapRef: {name: db}}, {configMapRef: {name: extra, optional: true}}]
containers:
- volumeMounts: [{name: tls}, {name: files}, {name: extra}, {name: both}]
  env:
  - {name: A, value: a}
  - {name: B, valueFrom: {secretKeyRef: {name: db, key: password, optional: false}}}
  - {name: C, valueFrom: {secretKeyRef: {name: db, key: extra, optional: true}}}
  - {name: D, valueFrom: {configMapKeyRef: {name: db, key: host}}}
`
	var spec corev1.PodSpec
	if err := yaml.UnmarshalStrict([]byte(text), &spec); err != nil {
		t.Fatal(err)
	}
	want := needs{
		{source{secret, "db"}, []string{"password"}},
		{source{configMap, "db"}, []string{"host"}},
		{source{secret, "tls"}, []string{"cert"}},
		{source{configMap, "files"}, nil},
		{source{secret, "token"}, nil},
		{source{configMap, "ca"}, []string{"ca"}},
	}
	if got := needsOf(&spec); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
