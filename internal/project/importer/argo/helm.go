package argo

// A source that is a chart.

import (
	"cmp"
	"context"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
	"github.com/kubetend/tend/manifest"
)

// bareComma matches one that would end a value of --set.
var bareComma = regexp.MustCompile(`\\?,`)

func (s *source) readRemoteChart() {
	chart, url := s.field.Get("chart"), s.field.Get("repoURL")
	s.Path, s.Repo, s.Version = chart.Text(), url.Required(), s.field.Get("targetRevision").Text()
	if !strings.Contains(s.Repo, "://") {
		s.Repo = "oci://" + s.Repo
	}
	switch host, _, _ := strings.Cut(strings.SplitN(s.Repo, "://", 2)[1], "/"); {
	case strings.Contains(host, "@"):
		s.leaveOut(url, "it holds a login", "give that to Helm's own files, and write an app for the chart")
	case s.Path == "argocd-apps":
		s.leaveOut(chart, "it renders Applications, and cannot be fetched here", "render it with helm template, and import that")
	case s.Path == "argo-cd":
		s.doc.Notef(chart, "it installs Argo CD, and is left out")
		s.Absent = true
	default:
		s.readHelm()
	}
}

func (s *source) readHelm() {
	helm := s.field.Get("helm").Only(
		"releaseName", "valueFiles", "ignoreMissingValueFiles", "values", "valuesObject", "parameters", "skipCrds", "skipTests", "version",
		"fileParameters", "passCredentials", "skipSchemaValidation", "namespace", "kubeVersion", "apiVersions",
	)
	survey.Refuse(helm.Get("fileParameters"), "put the content of those files in a file of values")
	survey.Refuse(helm.Get("passCredentials"), "a login goes only to the repository's own host")
	survey.Refuse(helm.Get("skipSchemaValidation"), "make the values fit the chart's schema")
	survey.Refuse(helm.Get("namespace"), "the chart sees the app's namespace")
	survey.Refuse(helm.Get("kubeVersion"), "the chart sees the cluster's version")
	survey.Refuse(helm.Get("apiVersions"), "the chart sees what the cluster serves")
	refuseBuildVariables(helm)

	// The app may get another name than the Application has, and the names of objects depend on this one.
	s.ReleaseName, s.SkipCRDs = cmp.Or(helm.Get("releaseName").Text(), s.doc.Key.Name), helm.Get("skipCrds").Bool()
	for _, item := range helm.Get("valueFiles").Items() {
		s.addValues(item, helm.Get("ignoreMissingValueFiles").Bool())
	}
	if s.InlineValues = helm.Get("valuesObject").Map(); s.InlineValues == nil && helm.Get("values").Text() != "" {
		json, err := kubeyaml.YAMLToJSON([]byte(helm.Get("values").Text()))
		if err == nil && string(json) != "null" {
			s.InlineValues, err = fields.Decode(json)
		}
		if err != nil {
			helm.Get("values").Failf("it is not a YAML mapping; correct it")
		}
	}
	for _, item := range helm.Get("parameters").Items() {
		value := item.Only("name", "value", "forceString").Get("value").Text()
		if !strings.HasPrefix(value, "{") || !strings.HasSuffix(value, "}") {
			value = bareComma.ReplaceAllLiteralString(value, `\,`)
		}
		if setting := item.Get("name").Required() + "=" + value; item.Get("forceString").Bool() {
			s.SetString = append(s.SetString, setting)
		} else {
			s.Set = append(s.Set, setting)
		}
	}
}

// addValues adds a file of values, which has to be in this repository.
func (s *source) addValues(item chartdoc.Field, optional bool) {
	name, file := item.Text(), ""
	switch ref, rest, _ := strings.Cut(name, "/"); {
	case strings.Contains(name, "://"):
	case strings.HasPrefix(ref, "$"):
		i := slices.IndexFunc(s.siblings, func(f chartdoc.Field) bool { return "$"+f.Get("ref").Text() == ref })
		if rest = survey.Clean(rest); i >= 0 && s.isLocal(s.siblings[i].Get("repoURL"), s.siblings[i].Get("targetRevision"), rest) {
			file = rest
		}
	case s.dir != "" && ref == "":
		file = survey.Clean(name)
	case s.dir != "":
		file = survey.Clean(path.Join(s.dir, name))
	case name == "values.yaml" && len(s.Values) == 0:
		return // These are the chart's defaults.
	}
	switch {
	case file == "":
		item.Failf("it is not in this repository, so the chart goes without these values; copy the file here, and name it in the app's values")
	case s.repo.Has(file):
		s.Values = append(s.Values, file)
	case optional:
		s.doc.Notef(item, "it does not exist, and is left out")
	default:
		item.Failf("the repository has no such file; correct it, and name it in the app's values")
	}
}

// readLocalChart renders a chart only if that may yield Applications.
func (s *source) readLocalChart(ctx context.Context) []survey.Object {
	if s.readHelm(); !s.rendersApplications() {
		return nil
	}
	reading := s.render(ctx, s.Entry)
	others := slices.IndexFunc(reading.Objects, func(o survey.Object) bool {
		_, isOwn := o.Matching(ownObjects())
		return !isOwn
	})
	switch s.Findings = append(s.Findings, reading.Faults...); {
	case others < 0:
		s.Absent = true
	case slices.ContainsFunc(reading.Objects, func(o survey.Object) bool {
		return o.Key.Group == group && strings.HasPrefix(o.Key.Kind, kindApplication)
	}):
		s.leaveOut(s.field.Get("path"), "the chart renders Applications, and other objects such as the "+reading.Objects[others].Key.Title(),
			"move those to an app of their own")
	}
	return reading.Objects
}

func (s *source) rendersApplications() bool {
	templates, _ := doublestar.Glob(os.DirFS(s.repo.Path(s.dir)), "**/templates/**", doublestar.WithFilesOnly()) // The pattern is valid.
	return slices.ContainsFunc(templates, func(name string) bool {
		return s.repo.Mentions(path.Join(s.dir, name), group+"/v1alpha1", kindApplication)
	})
}

// render returns the objects of a chart of this repository, as helm template would.
func (i *importer) render(ctx context.Context, e draft.Entry) (reading survey.Reading) {
	head := path.Join(e.Path, "Chart.yaml")
	fail := func(text string) survey.Reading {
		reading.Faults = append(reading.Faults, draft.Finding{Place: head, Gap: true, Text: "its Applications cannot be rendered: " + text})
		return reading
	}
	if i.needsFetch(e.Path) {
		return fail("it has dependencies that would have to be fetched; run helm dependency build")
	} else if slices.ContainsFunc(append([]string{path.Join(e.Path, "values.yaml")}, e.Values...), i.repo.IsEncrypted) {
		return fail("its values are encrypted; render it with helm template, and import that")
	}
	options := manifest.ChartOptions{Set: e.Set, SetString: e.SetString, Release: e.ReleaseName}
	for _, file := range e.Values {
		options.ValueFiles = append(options.ValueFiles, i.repo.Path(file))
	}
	if e.InlineValues != nil {
		options.Values = fields.Encode(e.InlineValues)
	}
	tree, err := manifest.Read(ctx, []string{i.repo.Path(e.Path)}, manifest.Options{Chart: options})
	if err != nil {
		return fail(err.Error())
	}
	rendering, err := apply.Render(ctx, nil, apply.Set{Name: "apps", Namespace: cmp.Or(e.Namespace, "default")}, tree.Input(), apply.RenderOptions{})
	if err != nil {
		return fail(err.Error())
	}
	for _, fault := range rendering.Errors {
		fail(fault.Err.Error())
	}
	for _, o := range rendering.Objects {
		file := head
		if _, template, ok := strings.Cut(o.File, "templates/"); ok {
			file = path.Join(e.Path, "templates", template)
		}
		reading.Objects = append(reading.Objects, survey.Object{File: file}.With(o.JSON))
	}
	return reading
}

// needsFetch reports whether a chart has a dependency that is not in its charts directory, at just its version.
func (i *importer) needsFetch(dir string) bool {
	for _, name := range []string{"Chart.yaml", "requirements.yaml"} {
		var metadata struct {
			Dependencies []struct{ Name, Version, Repository string }
		}
		content, _ := disk.ReadFile(i.repo.Path(path.Join(dir, name))) // The render names any fault.
		_ = kubeyaml.Unmarshal(content, &metadata)
		for _, d := range metadata.Dependencies {
			if d.Repository != "" && !i.repo.Has(path.Join(dir, "charts", d.Name+"-"+d.Version+".tgz")) {
				return true
			}
		}
	}
	return false
}
