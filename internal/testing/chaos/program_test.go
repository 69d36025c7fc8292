package chaos

// What runs inside a replica. Nothing else in the campaign calls tend.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/apps"
	projectfiles "github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/syncing"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const (
	// ordersVariable makes a replica of the test binary.
	ordersVariable = "TEND_CHAOS_REPLICA"
	// agentPrefix is followed by the process id in a replica's User-Agent.
	agentPrefix = "replica/"
	// exitGaveUp is the exit code after an error of Sync or Run.
	exitGaveUp = 3

	// owner names the set, the operator and the project.
	owner      = "chaos"
	pruneDelay = 300 * time.Millisecond
	poll       = 250 * time.Millisecond
)

// orders tell a replica what to run.
type orders struct {
	Server    string
	CA        []byte
	TokenFile string
	// Name and Namespace are those of the set or the operator.
	Name, Namespace string
	// Dir is what to sync, or Project the URL of that. Without either, the replica is the operator.
	Dir, Project string
	// Cache is where a project is fetched to.
	Cache      string
	PruneDelay time.Duration
	// Outside is the URL of the service in which the operator with shards keeps its accounts.
	Outside string
}

func replicaMain(encoded string) int {
	// Standard input is a pipe that closes when the test ends, however it ends.
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	// So that the size of the heap is close to that of what is alive.
	go func() {
		for range time.Tick(time.Second) {
			runtime.GC()
		}
	}()
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()

	var o orders
	err := json.Unmarshal([]byte(encoded), &o)
	if err == nil {
		err = o.run(ctx)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return exitGaveUp
	}
	return 0
}

func (o orders) config() *rest.Config {
	return &rest.Config{Host: o.Server, BearerTokenFile: o.TokenFile, TLSClientConfig: rest.TLSClientConfig{CAData: o.CA}, WrapTransport: withShortIdleTimeout}
}

func (o orders) run(ctx context.Context) error {
	client, err := kube.Connect(o.config(), kube.Options{UserAgent: agentPrefix + strconv.Itoa(os.Getpid())})
	if err != nil {
		return err
	}
	const listen = "127.0.0.1:0"
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	switch {
	case o.Project != "":
		return o.syncProject(ctx, (*conn.Conn)(client), listen, log)
	case o.Outside != "":
		return operator.Run(ctx, operator.Config{Name: o.Name, Client: client, Namespace: o.Namespace, Shards: shardCount, Listen: listen, Log: log}, accountant(o.Outside))
	case o.Dir != "":
		set := apply.Set{Name: o.Name, Namespace: o.Namespace}
		return addon.Sync(ctx, client, set, []string{o.Dir}, addon.Options{PruneDelay: o.PruneDelay, Listen: listen, Log: log})
	}
	owns := []kube.Object{&corev1.ConfigMap{}, &corev1.Secret{}, &appsv1.Deployment{}, &corev1.PersistentVolumeClaim{}, &Store{}}
	return operator.Run(ctx, operator.Config{Name: o.Name, Client: client, Namespace: o.Namespace, Listen: listen, Log: log},
		operator.Controller[*Brood]{CRD: &crd.Options{}, Owns: owns, Sync: hatch})
}

// syncProject does what tend sync -p does.
func (o orders) syncProject(ctx context.Context, c *conn.Conn, listen string, log *slog.Logger) error {
	p, err := projectfiles.Open(ctx, o.Project, projectfiles.Options{Poll: poll, Mirror: mirror.Options{CacheDir: o.Cache}})
	if err != nil {
		return err
	}
	config := apps.Config{
		Conn: c, Ref: record.Ref{Name: o.Name, Namespace: o.Namespace}, Options: changeset.Options{PruneDelay: o.PruneDelay},
		Source: p.For(projectfiles.Target{Namespace: o.Namespace, Conn: c}),
	}
	err = syncing.Run(ctx, syncing.Config{Config: config, AddonCRD: addon.CRD(), Remotes: p, Listen: listen, Log: log})
	return errors.Join(err, p.Close())
}

// A Store is the custom resource among the items.
type Store struct {
	metav1.TypeMeta   `json:",inline" kube:"chaos.example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`
}

// A Brood is a parent that lists its children.
type Brood struct {
	metav1.TypeMeta   `json:",inline" kube:"chaos.example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Children []item `json:"children"`
	} `json:"spec"`
	Status struct {
		Children int `json:"children"`
	} `json:"status"`
}

func hatch(_ *operator.Scope, brood *Brood) ([]kube.Object, error) {
	var children []kube.Object
	for _, child := range partsOf(brood.Spec.Children...) {
		children = append(children, child.manifest())
	}
	brood.Status.Children = len(children)
	return children, nil
}

// An Account is a parent with a ConfigMap of its name, and an entry in the outside service.
type Account struct {
	metav1.TypeMeta   `json:",inline" kube:"chaos.example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Value string `json:"value"`
	} `json:"spec"`
	Status struct {
		Stored string `json:"stored,omitempty"`
	} `json:"status"`
}

func accountant(service string) operator.Controller[*Account] {
	// call returns the value of the account's entry, which is empty if it has none.
	call := func(ctx context.Context, method string, a *Account) (string, error) {
		query := url.Values{"pid": {strconv.Itoa(os.Getpid())}, "name": {a.Name}, "uid": {string(a.UID)}, "value": {a.Spec.Value}}
		request, err := http.NewRequestWithContext(ctx, method, service+"?"+query.Encode(), nil)
		if err != nil {
			return "", err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return "", errors.New(response.Status)
		}
		value, err := io.ReadAll(response.Body)
		return string(value), err
	}
	return operator.Controller[*Account]{
		CRD: &crd.Options{}, Owns: []kube.Object{&corev1.ConfigMap{}},
		Sync: func(_ *operator.Scope, a *Account) ([]kube.Object, error) {
			return []kube.Object{item{Resource: configMaps, Name: a.Name, Value: a.Spec.Value}.manifest()}, nil
		},
		Act: func(ctx context.Context, _ *operator.Scope, a *Account) error {
			stored, err := call(ctx, http.MethodGet, a)
			if err == nil && stored == "" {
				stored, err = call(ctx, http.MethodPost, a)
			} else if err == nil && stored != a.Spec.Value {
				stored, err = call(ctx, http.MethodPut, a)
			}
			if err == nil {
				a.Status.Stored = stored
			}
			return err
		},
		Finalize: func(ctx context.Context, a *Account) error {
			_, err := call(ctx, http.MethodDelete, a)
			return err
		},
	}
}
