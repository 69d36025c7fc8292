// Dbuser is an operator that keeps a user in a service outside the cluster for each DatabaseUser, and its
// credentials in a Secret. To try it, run the service with go run ./internal/accounts/serve, and apply token.yaml and sample.yaml.
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/examples/dbuser/internal/accounts"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

// A DatabaseUser is a user of the service. The Secret of its name has the credentials.
type DatabaseUser struct {
	metav1.TypeMeta   `json:",inline" kube:"example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Role     string `json:"role,omitempty" default:"reader" enum:"reader,writer" column:"Role"`
		Rotation int32  `json:"rotation,omitempty" min:"0" doc:"Raise it for a new password."`
	} `json:"spec"`
	Status struct {
		Username string `json:"username,omitempty" column:"Username"`
		Rotation int32  `json:"rotation" doc:"The rotation whose password the service has."`
	} `json:"status"`
}

// username comes from the UID, so it is known to Finalize even if no status was ever written, and
// is never that of another DatabaseUser, or of a user that somebody else has made.
func (u *DatabaseUser) username() string { return "k8s-" + string(u.UID) }

func (u *DatabaseUser) passwordName(rotation int32) string {
	return fmt.Sprintf("%s-password-%d", u.Name, rotation)
}

// syncUser keeps the password that is asked for, and publishes the one that the service has.
func syncUser(s *operator.Scope, u *DatabaseUser) ([]kube.Object, error) {
	children := []kube.Object{&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Name: u.passwordName(u.Spec.Rotation),
			// Only the value of the first call is written. It may go, as a new one does as well.
			Annotations: map[string]string{"kubetend.io/mode": "create-only"},
			Labels:      map[string]string{"kubetend.io/prune": "always"},
		},
		Data: map[string][]byte{"password": []byte(rand.Text())},
	}}
	credentials := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: u.Name}}
	password, found := operator.Child[*corev1.Secret](s, u.passwordName(u.Spec.Rotation))
	if !found || u.Status.Username != u.username() || u.Status.Rotation != u.Spec.Rotation {
		// Until Act has set the password, the old credentials are the better ones.
		s.Hold(credentials)
		s.Unready("the service has yet to get the password")
		return children, nil
	}
	credentials.Data = map[string][]byte{"username": []byte(u.username()), "password": password.Data["password"]}
	return append(children, credentials), nil
}

// A service is where the users are. It comes from flags, as the author of a DatabaseUser must not choose
// where the token is sent.
type service struct {
	url        string
	admin      kube.Ref
	checkEvery time.Duration
	changes    *prometheus.CounterVec
}

func newService() *service {
	return &service{changes: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "dbuser_changes_total", Help: "Changes to users."}, []string{"change"})}
}

func (db *service) flags(flags *flag.FlagSet) {
	flags.StringVar(&db.url, "service", "http://127.0.0.1:8432", "the `URL` of the service")
	flags.StringVar(&db.admin.Namespace, "admin-namespace", "default", "the `namespace` of the Secret with the token")
	flags.StringVar(&db.admin.Name, "admin-secret", "dbuser-admin", "the `name` of that Secret")
	flags.DurationVar(&db.checkEvery, "check-every", 5*time.Minute, "how often to look for changes that others have made to a user")
}

func (db *service) client(s *operator.Scope) (accounts.Client, error) {
	admin, found := operator.Get[*corev1.Secret](s, db.admin)
	if !found {
		return accounts.Client{}, fmt.Errorf("the Secret %s/%s with the token does not exist", db.admin.Namespace, db.admin.Name)
	}
	return accounts.Client{URL: db.url, Token: string(admin.Data["token"])}, nil
}

// act looks first, so that it changes nothing in a user who is as declared.
func (db *service) act(ctx context.Context, s *operator.Scope, u *DatabaseUser) error {
	client, err := db.client(s)
	if err != nil {
		return err
	}
	secret, found := operator.Child[*corev1.Secret](s, u.passwordName(u.Spec.Rotation))
	if !found {
		return errors.New("the password is not stored yet")
	}
	want, change := accounts.User{Role: u.Spec.Role, Password: string(secret.Data["password"])}, ""
	switch role, err := client.Check(ctx, u.username(), want.Password); {
	case errors.Is(err, accounts.ErrNotFound):
		change = "Created"
		if err := client.Create(ctx, u.username(), want); err != nil {
			return err
		}
	case errors.Is(err, accounts.ErrWrongPassword), err == nil && role != want.Role:
		change = "Updated"
		if err := client.Update(ctx, u.username(), want); err != nil {
			return err
		}
	case err != nil:
		return err
	}
	if change != "" {
		db.changes.WithLabelValues(change).Inc()
		s.Event(corev1.EventTypeNormal, change, "the user "+u.username())
	}
	u.Status.Username, u.Status.Rotation = u.username(), u.Spec.Rotation
	s.After(db.checkEvery)
	return nil
}

func (db *service) finalize(ctx context.Context, u *DatabaseUser) error {
	client, err := db.client(operator.ScopeFrom(ctx))
	if err == nil {
		err = client.Delete(ctx, u.username())
	}
	if errors.Is(err, accounts.ErrNotFound) {
		return nil
	}
	return err
}

func (db *service) controller() operator.Controller[*DatabaseUser] {
	return operator.Controller[*DatabaseUser]{
		CRD:  &crd.Options{},
		Owns: []kube.Object{&corev1.Secret{}},
		Sync: syncUser, Act: db.act, Finalize: db.finalize,
	}
}

func main() {
	db := newService()
	operator.Main(operator.Config{Name: "dbuser-operator", Flags: db.flags, Metrics: []prometheus.Collector{db.changes}}, db.controller())
}
