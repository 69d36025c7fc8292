package scope

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/vars"
)

// A Cluster is what all apps of one cluster share. After [Cluster.Load] it is safe for concurrent use.
type Cluster struct {
	Project *spec.Project
	Cluster spec.Cluster
	// Namespace is the project's.
	Namespace string
	// Dir is the project's folder, which is absolute, and Top that of its checkout.
	Dir string
	Top disk.Root
	// Remote says that no file outside Top may be read, for any app.
	Remote bool
	// Given are the variables of the command line.
	Given   map[string]vars.Value
	Objects *Objects
	// SOPS has the keys of the process.
	SOPS *decrypt.SOPS

	// Inputs are those of the project's and the cluster's variables. Load sets them, even if it fails.
	Inputs Inputs
	shared vars.Set
}

// Load reads the variables of the project and of the cluster. text remembers what has been decrypted.
func (c *Cluster) Load(ctx context.Context, text *plaintext.Reader) (err error) {
	r := layerReader{Cluster: c, text: text, namespace: c.Namespace, root: c.RootOf(spec.App{}), inputs: &c.Inputs}
	c.shared = vars.Set{Values: map[string]vars.Value{}}
	for _, layer := range []spec.Variables{c.Project.Variables, c.Cluster.Variables} {
		if c.shared, err = r.over(ctx, c.shared, layer, c.finish(c.shared, spec.App{})); err != nil {
			return err
		}
	}
	return nil
}

// RootOf returns the directory that an app's reads of the project's files are confined to, or "".
func (c *Cluster) RootOf(app spec.App) disk.Root {
	if c.Remote || app.ServiceAccount != "" {
		return c.Top
	}
	return ""
}

// finish returns a set with the variables of the command line and the built-in ones on top.
func (c *Cluster) finish(set vars.Set, app spec.App) vars.Set {
	set.Values = maps.Clone(set.Values)
	for name, value := range c.Given {
		if !value.Secret || app.ServiceAccount == "" {
			set.Values[name] = value
		}
	}
	for name, text := range map[string]string{spec.VarProject: c.Project.Name, spec.VarCluster: c.Cluster.Name, spec.VarApp: app.Name} {
		if text != "" {
			set.Values[name] = vars.Value{Text: text}
		}
	}
	return set
}

// Variables is a part of [spec.Environment]. It returns all but those of the app's own varsFrom.
func (c *Cluster) Variables(name string, own spec.Variables) vars.Set {
	app := spec.App{Name: name}
	view := c.finish(c.shared, app)
	inline, err := own.Inline(view)
	switch {
	case err != nil:
		// A lower layer must not stand in for a value of the app's that is not known.
		return c.finish(vars.Set{Values: inline, Incomplete: strings.ReplaceAll(err.Error(), "\n", "; and ")}, app)
	case len(inline) == 0:
		return view
	}
	maps.Copy(view.Values, inline)
	return c.finish(view, app)
}

// An App is the variables and the keys of one app. The zero value has none yet.
type App struct {
	Variables vars.Set
	// SOPS is the same pointer for as long as the keys are the same.
	SOPS   *decrypt.SOPS
	Inputs Inputs

	identities []string
	text       *plaintext.Reader // nil until the app has a file of variables
}

// Load reads them anew for an app in a namespace. It sets Inputs even if it fails.
func (a *App) Load(ctx context.Context, c *Cluster, app spec.Placed, namespace string) error {
	a.Inputs = Inputs{}
	if err := a.loadKeys(ctx, c, app.App, namespace); err != nil {
		return app.Fault("decryptionSecret", err)
	}
	if a.text == nil && app.Variables.HasFrom() {
		a.text = plaintext.NewReaderWith(a.SOPS)
	}
	if a.text != nil {
		a.text.Begin(time.Now())
		defer a.text.Forget()
	}
	below, withheld := c.shared, []string(nil)
	if app.ServiceAccount != "" {
		below, withheld = c.withoutSecrets()
	}
	r := layerReader{Cluster: c, text: a.text, namespace: namespace, root: c.RootOf(app.App), inputs: &a.Inputs, needsObjects: true}
	set, err := r.over(ctx, below, app.Variables, c.finish(c.shared, spec.App{Name: app.Name}))
	a.Variables = c.finish(set, app.App)
	a.Variables.Withheld = withheld
	return err
}

// withoutSecrets returns the shared variables that are not secret, and the names of all that are.
func (c *Cluster) withoutSecrets() (public vars.Set, withheld []string) {
	public = vars.Set{Values: maps.Clone(c.shared.Values), Incomplete: c.shared.Incomplete}
	for _, values := range []map[string]vars.Value{c.shared.Values, c.Given} {
		for name, value := range values {
			if value.Secret {
				delete(public.Values, name)
				withheld = append(withheld, name)
			}
		}
	}
	slices.Sort(withheld)
	return public, withheld
}

func (a *App) loadKeys(ctx context.Context, c *Cluster, app spec.App, namespace string) (err error) {
	var identities []string
	if app.DecryptionSecret != "" && c.Objects.conn != nil {
		ref := Ref{Secret: true, Namespace: namespace, Name: app.DecryptionSecret}
		a.Inputs.Objects = append(a.Inputs.Objects, ref)
		if identities, err = c.identitiesIn(ctx, ref); err != nil {
			return err
		}
	}
	switch {
	case identities == nil && app.ServiceAccount == "":
		if a.SOPS != c.SOPS {
			a.SOPS, a.identities, a.text = c.SOPS, nil, nil
		}
	case a.SOPS == nil || a.SOPS == c.SOPS || !slices.Equal(identities, a.identities):
		a.SOPS, a.identities, a.text = c.SOPS.WithOnly(identities), identities, nil
	default:
		a.SOPS.Resume()
	}
	return nil
}

// identitiesIn returns the age keys of a Secret, under the names that Flux and sops give them.
func (c *Cluster) identitiesIn(ctx context.Context, ref Ref) (identities []string, err error) {
	data, err := c.Objects.data(ctx, ref)
	if errors.Is(err, errMissing) {
		return nil, fmt.Errorf("%w; create it with: kubectl -n %s create secret generic %s --from-file=keys.txt", err, ref.Namespace, ref.Name)
	} else if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if key == "keys.txt" || strings.HasSuffix(key, ".agekey") {
			identities = append(identities, decrypt.AgeIdentities(data[key])...)
		}
	}
	if len(identities) == 0 {
		return nil, fmt.Errorf("%s has no age key; put one under keys.txt, or under a name that ends in .agekey", ref)
	}
	return identities, nil
}
