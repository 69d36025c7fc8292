package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
)

// An installation is the output of tend install, applied to a cluster. Its
// methods stand in for the kubelet, which the sandbox lacks.
type installation struct {
	cluster   *clustertest.Cluster
	namespace string
	printed   string
	objects   []*unstructured.Unstructured
	pod       corev1.PodSpec
	// root stands for that of the container's file system.
	root string
	// repo, if set, has the files in dir.
	repo *gittest.Repo
	dir  string
}

// install returns once the server grants the rights that it has bound.
func install(t *testing.T, cluster *clustertest.Cluster, namespace, flags string) installation {
	t.Helper()
	var stdout, stderr strings.Builder
	c := console.Console{Out: console.NewStream(&stdout, console.Pipe), Err: console.NewStream(&stderr, console.Pipe)}
	args := "install shop --kubeconfig " + os.DevNull + " --image tend -n " + namespace + " " + flags
	if code := execute(t.Context(), c, strings.Fields(args)); code != exitOK {
		t.Fatalf("%v: %s", code, &stderr)
	}

	i := installation{cluster: cluster, namespace: namespace, printed: stdout.String(), root: t.TempDir()}
	for document := range strings.SplitSeq(i.printed, "\n---\n") {
		object := new(unstructured.Unstructured)
		noError(t, yaml.Unmarshal([]byte(document), object))
		_, err := i.resource(object).Create(t.Context(), object, metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict})
		noError(t, err)
		i.objects = append(i.objects, object)
	}
	deployment, err := cluster.Typed.AppsV1().Deployments(namespace).Get(t.Context(), "tend-shop", metav1.GetOptions{})
	noError(t, err)
	i.pod = deployment.Spec.Template.Spec

	// The authorizer learns of roles and bindings a moment late. Each of these comes from another.
	rights := []authorizationv1.ResourceAttributes{
		{Verb: "patch", Resource: "secrets", Namespace: namespace},
		{Verb: "patch", Group: "kubetend.io", Resource: "addons", Namespace: namespace},
	}
	if strings.Contains(i.printed, "kind: ClusterRoleBinding") {
		rights = append(rights, authorizationv1.ResourceAttributes{Verb: "patch", Group: "apiextensions.k8s.io", Resource: "customresourcedefinitions", Name: "addons.kubetend.io"})
	}
	for _, right := range rights {
		clustertest.Eventually(t, func() error {
			if !i.may(t, right) {
				return fmt.Errorf("the account may not %s %s", right.Verb, right.Resource)
			}
			return nil
		})
	}
	return i
}

func installFromGit(t *testing.T, cluster *clustertest.Cluster, dir, flags string) installation {
	t.Helper()
	repo, _ := gittest.NewRepo(t, "shop")
	i := install(t, cluster, cluster.Namespace(t), "--git "+repo.URL+" --git-period 1s --git-dir "+dir+" "+flags)
	i.repo, i.dir = repo, dir
	return i
}

func (i installation) resource(object *unstructured.Unstructured) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return i.cluster.Dynamic.Resource(resource).Namespace(object.GetNamespace())
}

func (i installation) may(t *testing.T, right authorizationv1.ResourceAttributes) bool {
	t.Helper()
	review, err := i.cluster.Typed.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), &authorizationv1.SubjectAccessReview{
		Spec: authorizationv1.SubjectAccessReviewSpec{User: "system:serviceaccount:" + i.namespace + ":" + i.pod.ServiceAccountName, ResourceAttributes: &right},
	}, metav1.CreateOptions{})
	noError(t, err)
	return review.Status.Allowed
}

// publish replaces the files as their source would: it writes a new directory,
// swaps a link to that, and removes the old one.
func (i installation) publish(t *testing.T, files map[string]string) {
	t.Helper()
	if i.repo != nil {
		i.repo.Git("rm", "-r", "--quiet", "--ignore-unmatch", ".")
		inDir := map[string]string{}
		for name, text := range files {
			inDir[filepath.Join(i.dir, name)] = text
		}
		i.repo.Commit(inDir)
		return
	}
	tend := i.pod.Containers[0]
	mount := slices.IndexFunc(tend.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == "manifests" })
	volume := filepath.Join(i.root, tend.VolumeMounts[mount].MountPath)
	link := filepath.Join(volume, "..data")

	noError(t, os.MkdirAll(volume, 0o700))
	next, err := os.MkdirTemp(volume, "..")
	noError(t, err)
	for name, text := range files {
		noError(t, os.WriteFile(filepath.Join(next, name), []byte(text), 0o600))
	}
	previous, _ := filepath.EvalSymlinks(link) // at first there is none
	noError(t, os.Symlink(filepath.Base(next), link+"_tmp"))
	noError(t, os.Rename(link+"_tmp", link))
	linkKeys(t, volume, files)
	noError(t, os.RemoveAll(previous))
}

// linkKeys leaves a ConfigMap's volume with one link for each key.
func linkKeys(t *testing.T, volume string, files map[string]string) {
	t.Helper()
	for name := range files {
		if err := os.Symlink(filepath.Join("..data", name), filepath.Join(volume, name)); !errors.Is(err, fs.ErrExist) {
			noError(t, err)
		}
	}
	entries, err := os.ReadDir(volume)
	noError(t, err)
	for _, entry := range entries {
		if _, kept := files[entry.Name()]; !kept && !strings.HasPrefix(entry.Name(), "..") {
			noError(t, os.Remove(filepath.Join(volume, entry.Name())))
		}
	}
}

// sync runs the container's arguments with a token of the pod's account, and
// returns once its probes pass.
func (i installation) sync(t *testing.T) (stop func() (log string)) {
	t.Helper()
	token, err := i.cluster.Typed.CoreV1().ServiceAccounts(i.namespace).CreateToken(t.Context(), i.pod.ServiceAccountName, &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	noError(t, err)
	config := rest.AnonymousClientConfig(i.cluster.Config)
	config.BearerToken = token.Status.Token

	tend := i.pod.Containers[0]
	args := slices.Concat(tend.Args, []string{"--kubeconfig", clustertest.WriteKubeconfig(t, config), "--listen", "127.0.0.1:0"})
	if i.repo == nil {
		args[2] = filepath.Join(i.root, args[2])
	}
	output, err := os.Create(filepath.Join(t.TempDir(), "log"))
	noError(t, err)
	log := func() string {
		text, err := os.ReadFile(output.Name())
		noError(t, err)
		return string(text)
	}

	ctx, cancel := context.WithCancel(t.Context())
	exited := make(chan exitCode)
	go func() {
		stream := console.NewStream(output, console.Pipe)
		exited <- execute(ctx, console.Console{Out: stream, Err: stream}, args)
	}()
	stop = sync.OnceValue(func() string {
		cancel()
		if code := <-exited; code != exitOK {
			t.Errorf("sync: %v", code)
		}
		noError(t, output.Close())
		return log()
	})
	t.Cleanup(func() {
		if log := stop(); t.Failed() {
			t.Log(log)
		}
	})

	for _, probe := range []*corev1.Probe{tend.LivenessProbe, tend.ReadinessProbe} {
		clustertest.Eventually(t, func() error {
			address := regexp.MustCompile(`"address":"(127\.0\.0\.1:\d+)"`).FindStringSubmatch(log())
			if address == nil {
				return errors.New("sync does not listen")
			}
			return passes(ctx, "http://"+address[1]+probe.HTTPGet.Path)
		})
	}
	return stop
}

func passes(ctx context.Context, url string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", url, response.Status)
	}
	return nil
}

// get takes a path of the API, in which $NS is the namespace.
func (i installation) get(ctx context.Context, path string) (string, error) {
	request := i.cluster.Typed.CoreV1().RESTClient().Get().AbsPath(strings.ReplaceAll(path, "$NS", i.namespace))
	body, err := request.SetHeader("Accept", "application/json").DoRaw(ctx)
	return string(body), err
}

// await waits for the object at path to exist, or to be gone.
func (i installation) await(t *testing.T, path string, exists bool) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		_, err := i.get(t.Context(), path)
		if exists && err == nil || !exists && apierrors.IsNotFound(err) {
			return nil
		}
		return errors.Join(fmt.Errorf("%s: want exists to be %t", path, exists), err)
	})
}

// awaitListed waits for the list at path to have text in it.
func (i installation) awaitListed(t *testing.T, path, text string) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		list, err := i.get(t.Context(), path)
		if err == nil && !strings.Contains(list, text) {
			return fmt.Errorf("%s has no %s", path, text)
		}
		return err
	})
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
