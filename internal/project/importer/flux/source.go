package flux

// Where the files of a Kustomization are.

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
	"github.com/kubetend/tend/internal/source/location"
)

const (
	kindGit      = "GitRepository"
	kindOCI      = "OCIRepository"
	kindArtifact = "ExternalArtifact"
)

// A place has a directory of the repository, or a URL, or neither if it cannot be imported.
type place struct {
	dir, url string
	findings []draft.Finding
}

func sourceKey(ref fields.Tree, namespace string) object.Key {
	kind := schema.GroupKind{Group: groupSource, Kind: fields.String(ref, "kind")}
	return object.Key{GroupKind: kind, Namespace: cmp.Or(fields.String(ref, "namespace"), namespace), Name: fields.String(ref, "name")}
}

// isReady reports whether all that a unit names has been found.
func (c *cluster) isReady(u *unit) bool {
	key := sourceKey(fields.Map(u.doc.Tree, "spec", "sourceRef"), u.doc.Key.Namespace)
	_, declared := c.declared[key]
	if key.Kind == kindArtifact {
		_, _, declared = c.generatorOf(key)
	}
	return (declared || key.Name == bootstrapped) && !slices.ContainsFunc(inputsOf(u.doc), func(input object.Key) bool { return c.declared[input].Tree == nil })
}

// locate returns where the files of a Kustomization are, or notes why that cannot be told.
func (c *cluster) locate(doc *survey.Doc) place {
	ref, written := doc.Get("spec", "sourceRef").Only("apiVersion", "kind", "name", "namespace"), doc.Get("spec", "path")
	key, dir := sourceKey(ref.Map(), doc.Key.Namespace), survey.Clean(written.Text())
	var findings []draft.Finding
	if key.Kind == kindArtifact {
		generator, artifact, ok := c.generatorOf(key)
		if !ok {
			ref.Failf("no ArtifactGenerator in the files makes this artifact, so it is left out; write an app for its files")
			return place{}
		}
		key, dir, ok = traceArtifact(generator, artifact, dir)
		if findings = generator.Findings(); !ok {
			ref.Failf("its ArtifactGenerator does not copy this path as one directory, so it is left out; write an app for its files")
			return place{}
		}
	}
	at := c.inSource(doc, ref, key, dir)
	if at.dir != "" && !c.repo.Has(at.dir) {
		written.Failf("the repository has no such directory, so it is left out; correct it, or import from a whole checkout")
		return place{}
	}
	at.findings = append(findings, at.findings...)
	return at
}

func (c *cluster) inSource(doc *survey.Doc, ref chartdoc.Field, key object.Key, dir string) place {
	source, declared := c.declared[key]
	switch {
	case key.Kind != kindGit && key.Kind != kindOCI:
		ref.Failf("tend reads only git and OCI, so it is left out; move its files to one of those")
		return place{}
	case !declared && key.Name == bootstrapped:
		return place{dir: dir}
	case !declared && c.repo.Has(dir) && dir != ".":
		doc.Notef(ref, "its %s is not in the files, and is taken for this repository", key.Kind)
		return place{dir: dir}
	case !declared:
		ref.Failf("its %s is not in the files, so it is left out; write an app with its URL", key.Kind)
		return place{}
	}
	opened := source.Open()
	kind, url, version := readSource(opened)
	if c.isThisRepository(key, url, version) {
		return place{dir: dir, findings: opened.Findings()}
	}
	text, err := survey.URL(kind, url, version, dir)
	if err != nil || survey.IsUnknown(text) {
		ref.Failf("its %s has a URL that is not known, or not fit for a project, so it is left out; write an app for it", key.Kind)
		return place{}
	}
	for _, name := range []string{"secretRef", "certSecretRef", "proxySecretRef", "serviceAccountName", "provider"} {
		if f := opened.Get("spec", name); f.Present() && f.Value() != "generic" {
			opened.Notef(f, "tend uses its own credentials for a source; give it those")
		}
	}
	doc.Notef(ref, "that repository was not read, so any Kustomization in it is omitted, and not imported")
	return place{url: text, findings: opened.Findings()}
}

// isThisRepository reports whether a source is the one that Flux is bootstrapped from, or has its URL and its ref.
func (c *cluster) isThisRepository(key object.Key, url, version string) bool {
	if key.Name == bootstrapped {
		return true
	} else if own, ok := c.declared[object.Key{GroupKind: key.GroupKind, Namespace: bootstrapped, Name: bootstrapped}]; ok {
		_, ownURL, ownVersion := readSource(own.Open())
		return strings.TrimSuffix(url, ".git") == strings.TrimSuffix(ownURL, ".git") && version == ownVersion
	}
	may, known := c.repo.IsOrigin(url)
	return may && known && key.Kind == kindGit && (version == "main" || version == "master")
}

// readSource returns what a GitRepository or an OCIRepository follows.
func readSource(doc *survey.Doc) (kind location.Kind, url, version string) {
	spec := doc.Get("spec").Only(
		"url", "ref", "interval", "timeout", "secretRef", "certSecretRef", "proxySecretRef", "serviceAccountName", "provider",
		"recurseSubmodules", "sparseCheckout", "gitImplementation", "layerSelector", "suspend", "verify", "ignore", "include", "insecure",
	)
	survey.Refuse(spec.Get("verify"), "signatures are not checked, so verify them in CI")
	survey.Refuse(spec.Get("ignore"), "name what it hides in the app's skip")
	survey.Refuse(spec.Get("include"), "make those repositories submodules")
	survey.Refuse(spec.Get("insecure"), "serve it over TLS")
	survey.Refuse(spec.Get("suspend"), "tend would follow the source, so pin its ref")
	ref := spec.Get("ref").Only("commit", "name", "semver", "tag", "branch", "digest", "semverFilter")
	survey.Refuse(ref.Get("semverFilter"), "narrow the range")
	text := func(key string) string { return ref.Get(key).Text() }
	if doc.Key.Kind == kindOCI {
		return location.OCI, spec.Get("url").Required(), cmp.Or(text("digest"), text("semver"), text("tag"), "latest")
	}
	name := strings.TrimPrefix(strings.TrimPrefix(text("name"), "refs/heads/"), "refs/tags/")
	return location.Git, spec.Get("url").Required(), cmp.Or(text("commit"), name, text("semver"), text("tag"), text("branch"), "master")
}

// generatorOf returns the ArtifactGenerator that makes an artifact, and its entry for that.
func (c *cluster) generatorOf(key object.Key) (*survey.Doc, chartdoc.Field, bool) {
	for other, d := range c.declared {
		if other.Group != groupExtensions || other.Namespace != key.Namespace {
			continue
		}
		doc := d.Open()
		for _, artifact := range doc.Get("spec", "artifacts").Items() {
			if artifact.Get("name").Text() == key.Name {
				return doc, artifact, true
			}
		}
	}
	return nil, chartdoc.Field{}, false
}

// traceArtifact returns the source and the directory that a directory of an artifact is copied from.
func traceArtifact(generator *survey.Doc, artifact chartdoc.Field, dir string) (_ object.Key, _ string, ok bool) {
	type copied struct{ alias, from, to string }
	var (
		all   []copied
		items = artifact.Get("copy").Items()
		found copied
	)
	for _, item := range items {
		survey.Refuse(item.Only("from", "to", "exclude", "strategy").Get("exclude"), "name those files in the app's skip")
		if strategy := item.Get("strategy"); strategy.Text() != "Overwrite" {
			survey.Refuse(strategy, "the app reads the files as they are in the repository")
		}
		alias, from, _ := strings.Cut(strings.TrimPrefix(item.Get("from").Text(), "@"), "/")
		written := strings.TrimPrefix(item.Get("to").Text(), "@artifact")
		c := copied{alias, survey.Clean(strings.TrimSuffix(from, "**")), survey.Clean(written)}
		if !strings.HasSuffix(from, "**") && strings.HasSuffix(written, "/") {
			c.to = path.Join(c.to, path.Base(c.from)) // as by cp
		}
		if all = append(all, c); survey.Within(dir, c.to) && !strings.ContainsAny(c.from, "*?[{") {
			found, ok = c, true
		}
	}
	// moved returns where a path of the artifact is in the source, if its files lie as they do there.
	moved := func(rel string) string {
		up := ""
		if found.to != "." {
			up = strings.Repeat("../", strings.Count(found.to, "/")+1)
		}
		return path.Join(found.from, up, rel)
	}
	for i, c := range all {
		if ok && (c.alias != found.alias || moved(c.to) != c.from) {
			items[i].Failf("it puts files in another place than they have in the repository, where the app reads them; move them there")
		}
	}
	for _, source := range generator.Get("spec", "sources").Items() {
		if ok && source.Get("alias").Text() == found.alias {
			return sourceKey(source.Map(), generator.Key.Namespace), moved(dir), true
		}
	}
	return object.Key{}, "", false
}
