package spec

// The fields of an app. A new one goes in appFields, in setPlace or setOptions, and in the schema.

import (
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fswalk"
)

// appFields returns the keys of an entry of spec.apps.
func appFields() []string {
	return []string{
		"path", "namespace", "after", "clusters", "serviceAccount", "decryptionSecret", "vars", "varsFrom",
		"skip", "compat", "prune", "pruneDelay", "wait", "takeOver", "newPaths", "newValues", "noHooks", "createNamespace",
		"values", "set", "setString", "repo", "version", "inlineValues", "releaseName", "skipCRDs",
		"kustomize", "substitute", "omit",
	}
}

// setPlace reads the fields that say where an app is and who it is. They cannot use the app's own varsFrom,
// which depends on them, and which the app itself may be able to change.
func (a *App) setPlace(f field) {
	a.Path = f.get("path").required().path()
	a.Namespace = f.get("namespace").label()
	a.ServiceAccount = f.get("serviceAccount").objectName()
	a.DecryptionSecret = f.get("decryptionSecret").objectName()
}

// setOptions reads the fields that stand for flags.
func (a *App) setOptions(f field) {
	a.Prune = f.get("prune").pruneMode()
	a.PruneDelay = f.get("pruneDelay").duration()
	a.Wait = f.get("wait").boolean()
	a.TakeOver = f.get("takeOver").boolean()
	a.NewPaths = f.get("newPaths").boolean()
	a.NewValues = f.get("newValues").boolean()
	a.NoHooks = f.get("noHooks").boolean()
	a.CreateNamespace = f.get("createNamespace").boolean()
	a.Skip = f.get("skip").each(field.glob)
	a.Compat = f.get("compat").each(func(tool field) string { return tool.oneOf("flux", "k3s") })
	a.Values = f.get("values").each(field.path)
	a.Set = f.get("set").each(field.text)
	a.SetString = f.get("setString").each(field.text)
	a.Repo = f.get("repo").text()
	a.Version = f.get("version").text()
	a.InlineValues = f.get("inlineValues").mapping()
	a.ReleaseName = f.get("releaseName").releaseName()
	a.SkipCRDs = f.get("skipCRDs").boolean()
	a.Kustomize = f.get("kustomize").overlay()
	a.Substitute = f.get("substitute").boolean()
	a.Omit = f.get("omit").selectors()
}

func (f field) pruneMode() *changeset.PruneMode {
	modes := map[string]changeset.PruneMode{"safe": changeset.PruneSafe, "all": changeset.PruneAll, "none": changeset.PruneNone}
	if mode, ok := modes[f.oneOf("safe", "all", "none")]; ok {
		return &mode
	}
	return nil
}

func (f field) duration() *time.Duration {
	text := f.Text
	if f.usesVariable() {
		if text = f.text(); text == "" {
			return nil
		}
	} else if !f.present {
		return nil
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		f.failf("it must be a time such as 30s or 10m")
		return nil
	}
	return &d
}

func (f field) glob() string {
	pattern := f.text()
	if pattern == "" {
		return ""
	} else if _, err := fswalk.NewGlobs([]string{pattern}); err != nil {
		f.failf("%w", err)
	}
	return pattern
}
