package apply_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestRealManifestsInstallInOneRunAndThenNeedNoWrite(t *testing.T) {
	for _, c := range []struct {
		name, namespace string
		objects         int
	}{
		{"kube-prometheus", "monitoring", 131},
		{"gateway-api", "default", 25},
		{"argo-cd", "argocd", 59},
		{"online-boutique", "default", 35},
		{"ingress-nginx", "ingress-nginx", 19},
		{"k3s", "kube-system", 40},
		{"podinfo", "default", 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := filepath.Join(clustertest.Corpus(t), c.name)
			s := set{settest.In(t, clustertest.Start(t, clustertest.Options{}))}
			s.Set = apply.Set{Name: c.name, Namespace: c.namespace}
			if c.name == "gateway-api" && s.Cluster.IsBefore(t, "1.31") {
				t.Skip("a rule of its CRDs calls isIP, which servers accept from 1.31 on")
			}
			if c.name == "k3s" {
				s.copyAsK3sDoes(filepath.Join(dir, "manifests"))
			} else {
				s.Dir = dir
			}

			first := s.apply(apply.Options{CreateNamespace: c.name == "argo-cd"}).ok()
			created := 0
			for _, change := range first.Changes {
				if change.Action == apply.Created {
					created++
				}
			}
			if created != c.objects || len(first.Changes) != c.objects {
				t.Fatalf("created %d objects, want %d:\n%v", created, c.objects, first)
			}
			s.wantAtRest()
			if diff := s.diff().ok(); diff.Differs() {
				t.Fatalf("a diff finds changes:\n%v", diff)
			}
		})
	}
}

// copyAsK3sDoes fills in the placeholders, and skips the file whose kind only k3s has.
func (s set) copyAsK3sDoes(from string) {
	s.Check(os.CopyFS(s.Dir, os.DirFS(from)))
	fill := strings.NewReplacer(
		"%{SYSTEM_DEFAULT_REGISTRY}%", "", "%{CLUSTER_DOMAIN}%", "cluster.local",
		"%{CLUSTER_DNS}%", "127.96.0.10", "%{CLUSTER_DNS_LIST}%", "[127.96.0.10]",
		"%{CLUSTER_DNS_IPFAMILYPOLICY}%", "SingleStack", "%{DEFAULT_LOCAL_STORAGE_PATH}%", "/storage",
		"%{PREFERRED_ADDRESS_TYPES}%", "InternalIP",
	)
	s.Check(filepath.WalkDir(s.Dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(path, []byte(fill.Replace(string(data))), 0o644)
	}))
	s.Write("traefik.yaml.skip")
}

func TestATreeOfRealErrorsNamesEachAndAppliesTheRest(t *testing.T) {
	dir := filepath.Join(clustertest.Corpus(t), "nats-operator")
	s := set{settest.In(t, clustertest.Start(t, clustertest.Options{}))}
	s.Dir = dir
	r := s.apply().notOK().says("is not base64", "declared differently", "the kind NatsCluster is not served")
	for _, c := range r.Changes {
		if c.Action == apply.Failed && (c.Source == "" || c.Line == 0) {
			t.Errorf("%s failed without a place: %s", c.Object(), c.Message)
		}
	}
	s.Get("Deployment.apps/default/nats-operator")
}
