package deploy

import (
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/object"
)

func fromGit(url string) Spec {
	return Spec{
		Set: object.Set{Name: "shop"}, Image: "tend", Replicas: 1, Memory: resource.MustParse("512Mi"),
		Source: Source{Git: Git{URL: url, Secret: "login"}},
	}
}

// printedPod reads the pod back from the text.
func printedPod(t *testing.T, s Spec) corev1.PodSpec {
	t.Helper()
	text, err := s.YAML()
	if err != nil {
		t.Fatal(err)
	}
	documents := strings.Split(string(text), "\n---\n")
	var deployment appsv1.Deployment
	if err := yaml.UnmarshalStrict([]byte(documents[len(documents)-1]), &deployment); err != nil {
		t.Fatal(err)
	}
	return deployment.Spec.Template.Spec
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"yes":                     "yes",
		"0644":                    "0644",
		"---":                     "---",
		`a: {b} # "c" 'd' *e \n `: `a: {b} # "c" 'd' *e \n `,
		"$(HOME) $$ é":            "$$(HOME) $$$$ é",
	} {
		s := fromGit("https://git.example/$(HOME)")
		s.Set.Name, s.SyncFlags = "1e3", []string{"--revision", text}
		pod := printedPod(t, s)
		if args := pod.Containers[0].Args; args[1] != "1e3" || args[len(args)-1] != want {
			t.Errorf("%q became %q", text, args)
		}
		if repo := pod.Containers[0].Args[2]; repo != "https://git.example/$$(HOME)" {
			t.Errorf("the repository became %q", repo)
		}
	}
}

func TestGitNeedsNoSidecar(t *testing.T) {
	s := fromGit("https://git.example/shop")
	s.SOPSKeySecret = "age"
	pod := printedPod(t, s)
	got := map[string][]string{}
	for _, c := range slices.Concat(pod.InitContainers, pod.Containers) {
		for _, mount := range c.VolumeMounts {
			got[c.Name] = append(got[c.Name], mount.Name)
		}
	}
	want := map[string][]string{"tend": {"token", "cache", "git-secret", "sops-key"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if *pod.AutomountServiceAccountToken {
		t.Error("the token is mounted in every container")
	}
}

func TestTendFindsItsKeyAndItsCacheByTheEnvironment(t *testing.T) {
	s := fromGit("")
	s.Source, s.SOPSKeySecret = Source{ConfigMap: "files"}, "age"
	pod := printedPod(t, s)
	volumeAt := func(dir string) corev1.Volume {
		for _, mount := range pod.Containers[0].VolumeMounts {
			if i := slices.IndexFunc(pod.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name }); mount.MountPath == dir {
				return pod.Volumes[i]
			}
		}
		return corev1.Volume{}
	}
	env := map[string]string{}
	for _, e := range pod.Containers[0].Env {
		env[e.Name] = e.Value
	}
	if volumeAt(env["TEND_CACHE_DIR"]).EmptyDir == nil {
		t.Errorf("there is no emptyDir at %q", env["TEND_CACHE_DIR"])
	}
	want := &corev1.SecretVolumeSource{SecretName: "age", Items: keys(path.Base(env["SOPS_AGE_KEY_FILE"])), DefaultMode: new(int32(0o440))}
	if diff := cmp.Diff(want, volumeAt(path.Dir(env["SOPS_AGE_KEY_FILE"])).Secret); diff != "" {
		t.Error(diff)
	}
	if pod.SecurityContext.FSGroup == nil {
		t.Error("only root can read the key")
	}
}

func TestTheGitFlagsMakeOneURL(t *testing.T) {
	for want, git := range map[string]Git{
		"https://git.example/shop.git":              {URL: "https://git.example/shop.git"},
		"https://git.example/group/sub/shop//":      {URL: "https://git.example/group/sub/shop"},
		"http://git.example:3000/shop//prod?ref=v1": {URL: "http://git.example:3000/shop", Dir: "/prod/", Ref: "v1"},
		"https://git.example/shop.git//a/b?ref=1.x": {URL: "https://git.example/shop.git//a?ref=1.x", Dir: "b"},
		"ssh://git@git.example:2222/shop":           {URL: "ssh://git@git.example:2222/shop"},
		"git@git.example:team/shop.git//prod":       {URL: "git@git.example:team/shop.git", Dir: "prod"},
		"deploy.bot@git.example:/srv/a~.git":        {URL: "deploy.bot@git.example:/srv/a~.git"},
		"oci://registry.example/shop:v1//prod":      {URL: "oci://registry.example/shop:v1", Dir: "prod"},
	} {
		s := fromGit("")
		s.Source.Git = git
		s.Source.Git.Secret = "login"
		if args := printedPod(t, s).Containers[0].Args; args[2] != want || !slices.Contains(args, "--credentials="+gitSecretDir) {
			t.Errorf("got %q, want %s", args, want)
		}
	}
}

func TestCredentialsInAnAddressAreRefusedAndNotQuoted(t *testing.T) {
	for _, url := range []string{
		"https://me:hunter2@git.example/shop",
		"https://hunter2@git.example/shop",
		"https://git.example/shop?token=hunter2",
		"https://me:hunter2%@git.example/shop",
		"https://me:hunter2/x@git.example/shop",
		"ssh://me:hunter2@git.example/shop",
		"me:hunter2@git.example:shop",
		"https://me:hunter2 @git.example/shop",
	} {
		if _, err := fromGit(url).YAML(); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

func TestAFaultNamesItsFlag(t *testing.T) {
	for want, spoil := range map[string]func(*Spec){
		"needs --image":           func(s *Spec) { s.Image = "" },
		`--image "a b"`:           func(s *Spec) { s.Image = "a b" },
		"--replicas":              func(s *Spec) { s.Replicas = 0 },
		"--memory must be 64Mi":   func(s *Spec) { s.Memory = resource.MustParse("512") },
		`--node-selector "a b=c"`: func(s *Spec) { s.NodeSelector = map[string]string{"a b": "c"} },
		`argument "a\nb"`:         func(s *Spec) { s.SyncFlags = []string{"--revision", "a\nb"} },
		"one of --configmap":      func(s *Spec) { s.Source.ConfigMap = "files" },
		`--configmap "Files"`:     func(s *Spec) { s.Source = Source{ConfigMap: "Files"} },
		"ConfigMap tend.shop":     func(s *Spec) { s.Source = Source{ConfigMap: "tend.shop"} },
		`--host-path "srv"`:       func(s *Spec) { s.Source = Source{HostPath: "srv"} },
		`--host-path "/a/../b"`:   func(s *Spec) { s.Source = Source{HostPath: "/a/../b"} },
		"need --git URL":          func(s *Spec) { s.Source = Source{ConfigMap: "files", Git: Git{Ref: "main"}} },
		"--git takes an address":  func(s *Spec) { s.Source.Git.URL = "./shop" },
		"leave out --git-ref":     func(s *Spec) { s.Source.Git.URL, s.Source.Git.Ref = "https://git.example/shop?ref=a", "b" },
		"use --host-path":         func(s *Spec) { s.Source.Git.URL = "file:///srv/shop" },
		`--hook-secret "Hook"`:    func(s *Spec) { s.HookSecret = "Hook" },
		"needs --git-secret":      func(s *Spec) { s.Source.Git.URL, s.Source.Git.Secret = "git@git.example:shop", "" },
		"git:// is not supported": func(s *Spec) { s.Source.Git.URL = "git://git.example/shop" },
		`--git-ref "--all"`:       func(s *Spec) { s.Source.Git.Ref = "--all" },
		`--git-dir "../up"`:       func(s *Spec) { s.Source.Git.Dir = "../up" },
		"--git-period":            func(s *Spec) { s.Source.Git.Period = -time.Second },
		`--sops-key-secret "Age"`: func(s *Spec) { s.SOPSKeySecret = "Age" },
		"not both":                func(s *Spec) { s.Rights = Rights{Role: "a", ClusterRole: "b"} },
		"use --clusterrole":       func(s *Spec) { s.Rights = Rights{Role: "a", ClusterWide: true} },
		`--clusterrole "a/b"`:     func(s *Spec) { s.Rights.ClusterRole = "a/b" },
		"a Role tend-shop":        func(s *Spec) { s.Rights.Role = "tend-shop" },
	} {
		s := fromGit("https://git.example/shop")
		spoil(&s)
		if _, err := s.YAML(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
