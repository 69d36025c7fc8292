// Package templates runs the templates of a chart with Helm's engine, once. It is the only
// importer of that, and keeps it off the network, the disk and the log.
package templates

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"text/template"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
)

// An Input is all that the output of a chart depends on.
type Input struct {
	Files  []chartspec.File
	Values fields.Tree

	Release, Namespace string
	Revision           int
	Install            bool
	// KubeVersion may be empty. With Offline, APIVersions are added to those that are built in. Without
	// it they are all there are, besides those of the chart's own crds directories.
	KubeVersion string
	APIVersions []string
	Offline     bool
	// OwnAPIs returns the API versions that a file of CRDs defines.
	OwnAPIs func(chartspec.File) []string

	// Funcs take the place of Helm's functions. Enter is called whenever a template file starts,
	// also as another includes it, and Leave when it ends.
	Funcs template.FuncMap
	Enter func(file string) (string, error)
	Leave func() string
	// Unchecked skips the check of the values against the schema.
	Unchecked bool
}

// An Output is the text that a chart gives. Each file is named by its path from the chart's name on.
type Output struct {
	// CRDs are the files of the crds directories, and Manifests the results of the templates, both sorted.
	CRDs, Manifests []chartspec.File
	Warnings        []string
}

// Run renders a chart. It cannot be interrupted, but by an error from one of the input's functions.
// An error may quote any value.
func Run(ctx context.Context, in Input) (out Output, err error) {
	defer muteHelm()()
	// Helm changes a chart as it enables its dependencies, so each run loads its own.
	chart, err := load(in.Files)
	if err != nil {
		return out, err
	}
	values := runtime.DeepCopyJSON(in.Values)
	if err := chartutil.ProcessDependencies(chart, values); err != nil {
		return out, fmt.Errorf("its dependencies: %w", err)
	}
	for _, crd := range chart.CRDObjects() {
		out.CRDs = append(out.CRDs, chartspec.File{Name: crd.Filename, Data: crd.File.Data})
	}
	capabilities, err := capabilitiesFor(in, chart, out.CRDs)
	if err != nil {
		return out, err
	}
	options := common.ReleaseOptions{Name: in.Release, Namespace: in.Namespace, Revision: in.Revision, IsInstall: in.Install, IsUpgrade: !in.Install}
	top, err := commonutil.ToRenderValuesWithSchemaValidation(chart, values, options, capabilities, true)
	if err != nil {
		return out, fmt.Errorf("its values: %w", err)
	}
	if merged, _ := top["Values"].(common.Values); !in.Unchecked {
		if err := checkRecursion(merged); err != nil {
			return out, err
		}
		if out.Warnings, err = checkSchemas(chart, merged, ""); err != nil {
			return out, err
		}
	}

	announceFiles(chart)
	funcs := template.FuncMap{enterFunc: in.Enter, leaveFunc: in.Leave}
	maps.Copy(funcs, in.Funcs)
	texts, err := engine.Engine{CustomTemplateFuncs: funcs}.RenderWithContext(ctx, chart, top)
	if err != nil {
		return out, explain(err)
	}
	for name, text := range texts {
		// The notes are rendered, as some charts check their values there. They may have passwords.
		if !strings.HasSuffix(name, "NOTES.txt") && strings.TrimSpace(text) != "" {
			out.Manifests = append(out.Manifests, chartspec.File{Name: name, Data: []byte(text)})
		}
	}
	byName := func(a, b chartspec.File) int { return cmp.Compare(a.Name, b.Name) }
	slices.SortFunc(out.CRDs, byName)
	slices.SortFunc(out.Manifests, byName)
	return out, nil
}

// load also makes the checks that Helm makes only as it installs.
func load(files []chartspec.File) (*helmchart.Chart, error) {
	buffered := make([]*archive.BufferedFile, len(files))
	for i, f := range files {
		buffered[i] = &archive.BufferedFile{Name: f.Name, Data: f.Data}
	}
	chart, err := loader.LoadFiles(buffered)
	if err != nil {
		return nil, err
	} else if chart.Metadata.Type == "library" {
		return nil, errors.New("it is a library chart, which declares no objects; use a chart that depends on it")
	}
	for _, wanted := range chart.Metadata.Dependencies {
		if !slices.ContainsFunc(chart.Dependencies(), func(sub *helmchart.Chart) bool { return sub.Name() == wanted.Name }) {
			return nil, fmt.Errorf("its dependency %s is not below charts/; put it there, or give it a repository", wanted.Name)
		}
	}
	return chart, nil
}

func capabilitiesFor(in Input, chart *helmchart.Chart, crds []chartspec.File) (*common.Capabilities, error) {
	c := common.DefaultCapabilities.Copy()
	if in.KubeVersion != "" {
		version, err := common.ParseKubeVersion(in.KubeVersion)
		if err != nil {
			return nil, fmt.Errorf("%q is not a version of Kubernetes, such as 1.33.0", in.KubeVersion)
		}
		c.KubeVersion = *version
	}
	if wanted := chart.Metadata.KubeVersion; wanted != "" && !chartutil.IsCompatibleRange(wanted, c.KubeVersion.String()) {
		return nil, fmt.Errorf("it needs a version of Kubernetes in %q, and this is %s", wanted, c.KubeVersion.Version)
	}
	if in.Offline {
		c.APIVersions = slices.Concat(c.APIVersions, in.APIVersions)
		return c, nil
	}
	c.APIVersions = slices.Clone(in.APIVersions)
	for _, file := range crds {
		c.APIVersions = append(c.APIVersions, in.OwnAPIs(file)...)
	}
	return c, nil
}

const enterFunc, leaveFunc = "tendEnter", "tendLeave"

// announceFiles has each template file call the two functions. That adds no line, so errors keep theirs.
func announceFiles(chart *helmchart.Chart) {
	chart.Templates = slices.Clone(chart.Templates) // two aliases of a dependency share them
	for i, t := range chart.Templates {
		if !strings.HasPrefix(path.Base(t.Name), "_") {
			wrapped := fmt.Appendf(nil, "{{%s %q}}%s{{%s}}", enterFunc, path.Join(chart.ChartFullPath(), t.Name), t.Data, leaveFunc)
			// A brace at the end would join those of the action.
			if !bytes.HasSuffix(t.Data, []byte("{")) {
				chart.Templates[i] = &common.File{Name: t.Name, Data: wrapped}
			}
		}
	}
	for _, sub := range chart.Dependencies() {
		announceFiles(sub)
	}
}

// Mention reports whether some template of a chart has a text in it.
func Mention(files []chartspec.File, text string) bool {
	return slices.ContainsFunc(files, func(f chartspec.File) bool {
		return strings.Contains(f.Name, "templates/") && bytes.Contains(f.Data, []byte(text))
	})
}
