package kustomize

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	kustypes "sigs.k8s.io/kustomize/api/types"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize/guard"
	"github.com/kubetend/tend/internal/yamldoc"
)

// This file knows every field through which kustomize loads something. When
// kustomize gains one, it has to be added here: until then a local file in it is
// not found, and a URL in it is not refused.

var (
	// What kustomize would fetch over HTTP, and what it would clone with git.
	urlSyntax        = regexp.MustCompile(`(?i)^(https?:|[a-z][a-z0-9+.-]*://)`)
	repositorySyntax = regexp.MustCompile(`(?i)^(git::|github\.com[/:]|[a-z][a-z0-9-]*@[^/:]*[/:])`)

	errRemote       = errors.New("a remote input, and nothing is fetched; copy it into the tree, as \"kustomize localize\" does")
	errMissingInput = errors.New("no such file or directory; create it, or correct the name")
	errNotAFile     = errors.New("a directory, where a file is needed; name the file")
	// ErrOutside is what an overlay with OutsideFiles mends.
	ErrOutside      = errors.New("a file outside the directory of its kustomization; move it inside, or make its directory a base")
	errNotABase     = errors.New("a directory without a kustomization; add one, or name its files")
	errCycle        = errors.New("a kustomization that includes itself, or a directory above it; break the cycle")
	errHelm         = errors.New("what needs kustomize's --enable-helm is not built; list a Chart document (apiVersion kubetend.io/v1) among the resources instead")
	errPlugin       = errors.New("only the built-in plugins of kustomize are run; run: kustomize build --enable-alpha-plugins DIR | tend apply SET -")
	errPluginConfig = errors.New("not a valid configuration of a built-in plugin; check its apiVersion, kind, name and fields")
	errPluginLayer  = errors.New("a kustomization that supplies generators or transformers may only list resources; write the configurations out")
	errInlinePatch  = errors.New("an inline patch is not a Kubernetes object; give it an apiVersion, a kind and a name")
)

// gather takes in all that a kustomization names.
//
//nolint:staticcheck // Kustomize still loads what its deprecated fields name.
func (k *Kustomization) gather(ctx context.Context, l *layer, spec *kustypes.Kustomization) {
	if len(spec.HelmCharts) > 0 {
		k.faultIn(l.file, l.tree.Get("helmCharts").Line, errHelm)
	}
	// Anything else could rewrite a path after it has been vetted.
	if l.plugins && !reflect.DeepEqual(*spec, kustypes.Kustomization{TypeMeta: spec.TypeMeta, MetaData: spec.MetaData, Resources: spec.Resources}) {
		k.faultIn(l.file, 0, errPluginLayer)
	}
	for _, name := range slices.Concat(spec.Resources, spec.Components) {
		k.resource(ctx, l, name, l.plugins)
	}
	for _, entry := range slices.Concat(spec.Generators, spec.Transformers, spec.Validators) {
		if !isInline(entry) {
			k.resource(ctx, l, entry, true)
		} else if k.inline(l, entry) {
			k.plugins(l, l.file, []byte(entry))
		}
	}
	k.notePatches(l, spec)
	k.snapshot.OwnSchema = k.snapshot.OwnSchema || len(spec.OpenAPI) > 0
	k.yamlFiles(l, spec.OpenAPI["path"])
	k.yamlFiles(l, spec.Crds...)
	k.yamlFiles(l, spec.Configurations...)
	k.mergePatches(l, spec.PatchesStrategicMerge)
	for _, patch := range slices.Concat(spec.Patches, spec.PatchesJson6902) {
		k.yamlFiles(l, patch.Path)
		k.inline(l, patch.Patch)
	}
	for _, replacement := range spec.Replacements {
		k.yamlFiles(l, replacement.Path)
	}
	for _, generator := range spec.ConfigMapGenerator {
		k.noteGenerator(l, "ConfigMap", generator.GeneratorArgs)
		k.dataFiles(l, generator.KvPairSources)
	}
	for _, generator := range spec.SecretGenerator {
		k.noteGenerator(l, "Secret", generator.GeneratorArgs)
		k.dataFiles(l, generator.KvPairSources)
	}
}

func isRemote(name string) bool {
	return urlSyntax.MatchString(name) || repositorySyntax.MatchString(name)
}

// resource takes in a file of objects or a base.
func (k *Kustomization) resource(ctx context.Context, l *layer, name string, plugins bool) {
	if isRemote(name) {
		k.refuse(l, name, errRemote)
		return
	}
	switch p, err := k.locate(l.dir, name); {
	case err != nil:
		k.basesUnknown = k.basesUnknown || !fswalk.IsManifest(name)
		k.refuse(l, name, err)
	case p.IsDir:
		k.base(ctx, l, name, layer{dir: p.Path, parent: l, plugins: plugins})
	case !plugins:
		k.resources = append(k.resources, resourceFile{p.Path, l})
		k.yamlFiles(l, name)
	default:
		if path, ok := k.file(l, name); ok {
			if content, ok := k.revealNow(ctx, path); ok && k.check(path, content, func(yamldoc.Node) {}) {
				k.plugins(l, path, content)
			}
		}
	}
}

func (k *Kustomization) base(ctx context.Context, l *layer, name string, base layer) {
	for outer := l; outer != nil; outer = outer.parent {
		if disk.Within(outer.dir, base.dir) {
			if outer.dir == base.dir {
				k.included[base.dir] = true
			}
			k.refuse(l, name, errCycle)
			return
		}
	}
	k.included[base.dir] = true
	if len(fswalk.KustomizationFiles(base.dir)) == 0 {
		k.watch.Add(base.dir)
		k.bare[base.dir] = true
		k.refuse(l, name, errNotABase)
	} else if ctx.Err() == nil {
		k.include(ctx, base)
	}
}

// pluginConfig has the fields of all built-in plugins that name a file or hold YAML.
type pluginConfig struct {
	kustypes.KvPairSources
	Path           string                         `json:"path"`
	Paths          []kustypes.PatchStrategicMerge `json:"paths"`
	TargetFilePath string                         `json:"targetFilePath"`
	Replacements   []kustypes.ReplacementField    `json:"replacements"`
	Patch          string                         `json:"patch"`
	Patches        string                         `json:"patches"`
	JSONOp         string                         `json:"jsonOp"`
}

// plugins takes in what the configurations of generators or transformers name.
// Those names are relative to the kustomization that runs them.
func (k *Kustomization) plugins(l *layer, path string, content []byte) {
	if err := ciphertext.SOPS(content, false); err != nil {
		k.faultIn(path, 0, err)
		return
	}
	for l.plugins {
		l = l.parent
	}
	configs, err := guard.Decode(content)
	if err != nil {
		k.faultIn(path, 0, errPluginConfig)
	}
	for _, res := range configs {
		var config pluginConfig
		text, err := res.AsYAML()
		switch gvk := res.GetGvk(); {
		case gvk.Group != "" || gvk.Version != konfig.BuiltinPluginApiVersion:
			k.faultIn(path, 0, errPlugin)
		case gvk.Kind == "HelmChartInflationGenerator":
			k.faultIn(path, 0, errHelm)
		case err != nil || kubeyaml.Unmarshal(text, &config) != nil:
			k.faultIn(path, 0, errPluginConfig)
		}
		k.yamlFiles(l, config.Path, config.TargetFilePath)
		k.mergePatches(l, config.Paths)
		k.dataFiles(l, config.KvPairSources)
		for _, replacement := range config.Replacements {
			k.yamlFiles(l, replacement.Path)
		}
		for _, text := range []string{config.Patch, config.Patches, config.JSONOp} {
			k.inline(l, text)
		}
	}
}

func (k *Kustomization) mergePatches(l *layer, patches []kustypes.PatchStrategicMerge) {
	for _, patch := range patches {
		if entry := string(patch); !isInline(entry) {
			k.yamlFiles(l, entry)
		} else if k.inline(l, entry) {
			if _, err := guard.Decode([]byte(entry)); err != nil {
				k.faultIn(l.file, l.lineOf(entry), errInlinePatch)
			}
		}
	}
}

// isInline tells YAML from a name, in a field that takes either. Kustomize takes
// YAML that it cannot use for a name, so what looks remote counts as a name.
func isInline(entry string) bool {
	return (strings.ContainsAny(entry, "\n{") || strings.Contains(entry, ": ")) && !isRemote(entry)
}

// inline checks YAML that is written within a string.
func (k *Kustomization) inline(l *layer, text string) bool {
	var f yamldoc.Faults
	for range k.meter.Documents([]byte(text), &f) {
	}
	for _, e := range f.Errors {
		k.faultIn(l.file, l.lineOf(text), fmt.Errorf("line %d of the inline YAML: %w", e.Line, e.Err))
	}
	return len(f.Errors) == 0
}

func (k *Kustomization) yamlFiles(l *layer, names ...string) {
	for _, name := range names {
		if name == "" {
			continue
		}
		if path, ok := k.file(l, name); ok {
			k.documents, k.pending = append(k.documents, path), append(k.pending, pendingInput{path, asYAML})
		}
	}
}

// dataFiles takes in the files of a generator, which may hold anything. An error
// does not repeat a "key=name", as that may be a misplaced literal of a Secret.
func (k *Kustomization) dataFiles(l *layer, sources kustypes.KvPairSources) {
	take := func(entry, name string, use use, plaintext bool) {
		path, content, err := "", []byte(nil), errRemote
		if !urlSyntax.MatchString(entry) {
			path, content, err = k.read(l.dir, name)
		}
		switch encrypted := ciphertext.Whole(content); {
		case plaintext && encrypted != nil:
			k.faultIn(path, 0, encrypted)
		case err == nil:
			k.pending = append(k.pending, pendingInput{path, use})
		case strings.Contains(entry, "="):
			k.faultIn(l.file, l.lineOf(entry), fmt.Errorf("a file of a generator: %w", err))
		default:
			k.refuse(l, entry, err)
		}
	}
	for _, entry := range sources.FileSources {
		take(entry, entry[strings.Index(entry, "=")+1:], asData, expectsPlaintext(entry))
	}
	for _, entry := range sources.EnvSources {
		take(entry, entry, asEnv, true)
	}
}

// expectsPlaintext reports whether a generator's "key=name" gives a file that is
// named as ciphertext a key that is not.
func expectsPlaintext(entry string) bool {
	isMarked := func(name string) bool {
		return slices.Contains([]string{".age", ".asc", ".gpg", ".pgp", ".enc"}, strings.ToLower(filepath.Ext(name)))
	}
	key, name, renamed := strings.Cut(entry, "=")
	return renamed && isMarked(name) && !isMarked(key)
}

// file takes in a file that a layer names, or notes why it cannot.
func (k *Kustomization) file(l *layer, name string) (path string, ok bool) {
	path, _, err := k.read(l.dir, name)
	if err != nil {
		k.refuse(l, name, err)
	}
	return path, err == nil
}

// refuse notes a fault of something that a kustomization names. It does not
// repeat a URL, which may hold a token, nor what was decrypted.
func (k *Kustomization) refuse(l *layer, name string, err error) {
	if !errors.Is(err, errRemote) && !k.mayBeSecret(l, name) {
		err = fmt.Errorf("%.200q: %w", name, err)
	}
	k.faultIn(l.file, l.lineOf(name), err)
}

// lineOf returns the line on which the kustomization has this string, or 0.
func (l *layer) lineOf(text string) int {
	return l.tree.LineWhere(func(n yamldoc.Node) bool { return n.Kind == yamldoc.String && n.Text == text })
}
