package addon_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/kubetend/tend/internal/testing/settest"
)

func TestDriftIsRepairedFromTheLastGoodVersionOfWhatIsBroken(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("plain.yaml", settest.ConfigMap("plain", "1"), settest.ConfigMap("moved", "1"))
	f.Write("overlay/kustomization.yaml", "resources: [c.yaml]")
	f.Write("overlay/c.yaml", settest.ConfigMap("built", "1"))
	f.Write("gone.yaml", settest.ConfigMap("gone", "1"))
	l := synced(f)

	f.Write("plain.yaml", "broken: [")
	f.Write("overlay/kustomization.yaml", "resources: [c.yaml, missing.yaml]")
	l.awaitAddon("overlay/kustomization.yaml", "Failed", "missing.yaml")
	if a := l.awaitAddon("plain.yaml", "Failed", "invalid YAML"); a.Spec.Checksum != "" {
		t.Errorf("a broken file has the checksum %s", a.Spec.Checksum)
	}
	f.Remove("gone.yaml")
	f.Edit("ConfigMap/plain", "data: {v: edited}")
	f.AwaitField("ConfigMap/plain", "/data/v", "1")
	l.deleteAndAwait("ConfigMap/built")

	f.Write("new.yaml", settest.ConfigMap("moved", "2", "namespace: $NS"))
	f.AwaitField("ConfigMap/moved", "/data/v", "2")
	l.awaitAddon("gone.yaml", "Held")

	f.Write("plain.yaml.skip")
	l.awaitAddon("plain.yaml", "Skipped")
	f.Edit("ConfigMap/plain", "data: {v: edited}")
	f.Remove("plain.yaml.skip")
	l.awaitAddon("plain.yaml", "Failed")
	l.passTwice()
	f.WantField("ConfigMap/plain", "/data/v", "edited")
}

func TestDriftIsRepairedWhileAWholeDirectoryIsAtFault(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("sub/plain.yaml", settest.ConfigMap("plain", "1"))
	l := synced(f)

	f.Check(os.Rename(f.Dir, f.Dir+".away"))
	l.awaitAddon(".", "Failed")
	f.Edit("ConfigMap/plain", "data: {v: edited}")
	f.AwaitField("ConfigMap/plain", "/data/v", "1")
	l.awaitAddon("sub/plain.yaml", "Held", "its directory cannot be read")
	l.deleteAndAwait("ConfigMap/plain")
}

func TestPublishedChecksumLeavesOutSecretsThatAreNotApplied(t *testing.T) {
	t.Parallel()
	secret := func(meta string) string {
		return "{apiVersion: v1, kind: Secret, metadata: {name: s, " + meta + "}, stringData: {k: hunter2}}"
	}
	f := settest.New(t)
	f.Write("hook.yaml", settest.ConfigMap("a", "1"), secret("annotations: {helm.sh/hook: test}"))
	f.Write("comment.yaml", settest.ConfigMap("b", "1"), "# "+secret(""))
	f.Write("built/kustomization.yaml", "resources: [c.yaml, s.yaml]")
	f.Write("built/c.yaml", settest.ConfigMap("c", "1"))
	f.Write("built/s.yaml", secret("annotations: {config.kubernetes.io/local-config: 'true'}"))
	l := synced(f)
	before := l.awaitApplied(3)
	for _, source := range []string{"hook.yaml", "comment.yaml"} {
		content, err := os.ReadFile(filepath.Join(f.Dir, source))
		if f.Check(err); before[source].Spec.Checksum == fmt.Sprintf("sha256:%x", sha256.Sum256(content)) {
			t.Errorf("the checksum of %s is that of all its bytes", source)
		}
	}

	f.Write("built/s.yaml", secret("annotations: {config.kubernetes.io/local-config: 'true'}")+" # other bytes")
	f.Write("later.yaml", settest.ConfigMap("later", "1"))
	const built = "built/kustomization.yaml"
	l.awaitApplied(4)
	l.passTwice()
	if after := l.awaitApplied(5); after[built].Spec.Checksum != before[built].Spec.Checksum {
		t.Error("the checksum of a kustomization follows a Secret that it does not build")
	}
}

func TestAddonOfAFormerBaseSaysWhyItIsNotApplied(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("base/kustomization.yaml", "resources: [c.yaml]")
	f.Write("base/c.yaml", settest.ConfigMap("c", "1"))
	f.Write("prod/kustomization.yaml", "namePrefix: prod-\nresources: [../base]")
	l := synced(f)
	f.Write("prod/kustomization.yaml", "resources: []")
	l.awaitAddon("base/kustomization.yaml", "Failed", "was a base")
	f.WantGone("ConfigMap/c")
}

func TestBaseThatItsOverlayDropsIsNotTakenForANewFile(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("base/kustomization.yaml", "resources: [c.yaml]")
	f.Write("base/c.yaml", settest.ConfigMap("c", "1"))
	f.Write("prod/kustomization.yaml", "namePrefix: prod-\nresources: [../base]")
	f.Write("prod/c.yaml", settest.ConfigMap("c", "1"))
	l := synced(f)
	l.awaitRenewals(2)
	f.Write("prod/kustomization.yaml", "namePrefix: prod-\nresources: [c.yaml]")
	l.awaitAddon("base/kustomization.yaml", "Failed", "was a base")
	f.WantGone("ConfigMap/c")
}

func TestBaseOfAnOverlayThatComesDuringASyncIsRecorded(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	l := synced(f)
	l.awaitRenewals(2)
	f.Write(".stage/base/kustomization.yaml", "resources: [c.yaml]")
	f.Write(".stage/base/c.yaml", settest.ConfigMap("c", "1"))
	f.Write(".stage/prod/kustomization.yaml", "namePrefix: prod-\nresources: [../base]")
	f.Check(os.Rename(filepath.Join(f.Dir, ".stage"), filepath.Join(f.Dir, "app")))
	l.awaitApplied(2)

	f.Check(os.Rename(filepath.Join(f.Dir, "app", "prod"), filepath.Join(f.Dir, ".gone")))
	l.awaitAddon("app/base/kustomization.yaml", "Failed", "was a base")
	f.WantGone("ConfigMap/c")
	f.WantField("ConfigMap/prod-c", "/data/v", "1")
}
