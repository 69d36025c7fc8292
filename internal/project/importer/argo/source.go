package argo

// One source of an Application.

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
	"github.com/kubetend/tend/internal/source/location"
)

// belowTop is the glob for all that is in a subdirectory.
const belowTop = "*/*"

// A source is being made into an app.
type source struct {
	*importer
	*draft.App
	doc      *survey.Doc
	field    chartdoc.Field
	siblings []chartdoc.Field
	// dir is set if its files are in this repository.
	dir string
}

// leaveOut notes why there is no app.
func (s *source) leaveOut(f chartdoc.Field, cause, remedy string) {
	f.Failf("%s, so it is left out; %s", cause, remedy)
	s.Absent = true
}

// read fills in the app, and returns the objects that can be seen of it.
func (s *source) read(ctx context.Context) []survey.Object {
	f := s.field.Only("repoURL", "path", "targetRevision", "chart", "ref", "name", "helm", "kustomize", "directory", "plugin", "tagPrefix")
	survey.Refuse(f.Get("tagPrefix"), "name a tag")
	if f.Get("plugin").Present() {
		s.leaveOut(f.Get("plugin"), "tend runs no plugin", "render it in CI, and commit or push the result")
	} else if f.Get("chart").Present() {
		s.readRemoteChart()
	} else if s.locate(); s.dir != "" {
		return s.readLocal(ctx)
	} else if !s.Absent {
		s.readRemote()
	}
	return nil
}

// isLocal reports whether a repository, at a revision, is this checkout. dir is one that it has to have.
func (i *importer) isLocal(url, revision chartdoc.Field, dir string) bool {
	may, known := i.repo.IsOrigin(url.Text())
	if !may || !slices.Contains([]string{"", "HEAD", "main", "master"}, revision.Text()) || strings.HasPrefix(url.Text(), "oci://") || !known && !i.repo.Has(dir) {
		return false
	}
	if !known {
		i.project.Findings = append(i.project.Findings, draft.Finding{Text: "the checkout has no remote origin, so each repoURL whose path it has is taken for it"})
	}
	return true
}

func (s *source) locate() {
	url, revision, dir := s.field.Get("repoURL"), s.field.Get("targetRevision"), survey.Clean(s.field.Get("path").Text())
	if s.isLocal(url, revision, dir) {
		if s.Path, s.dir = dir, dir; !s.repo.Has(dir) {
			s.dir = ""
			s.leaveOut(s.field.Get("path"), "the repository has no such directory", "correct it, or import from a whole checkout")
		}
		return
	}
	kind, ref := location.Git, revision.Text()
	if strings.HasPrefix(url.Text(), "oci://") {
		kind = location.OCI
	} else if ref == "HEAD" {
		ref = ""
	}
	var err error
	if s.Path, err = survey.URL(kind, url.Required(), ref, dir); err != nil {
		s.leaveOut(url, "it is not fit for a project", err.Error())
	}
}

// readRemote goes by the options, as the files cannot be seen.
func (s *source) readRemote() {
	s.Omit = ownObjects()
	s.doc.Notef(s.field.Get("repoURL"), "that repository was not read: Applications in it are not imported, and are omitted unless a chart renders them; "+
		"if the path is a chart, its release is named as the app")
	switch {
	case s.field.Get("helm").Present():
		s.readHelm()
	case len(s.field.Get("kustomize").Map()) > 0:
		s.Kustomize = s.overlay()
	default:
		s.readDirectory(true)
	}
}

func (s *source) readLocal(ctx context.Context) []survey.Object {
	s.reach.Dirs = append(s.reach.Dirs, s.dir)
	for _, name := range []string{".argocd-source.yaml", ".argocd-source-" + s.doc.Key.Name + ".yaml"} {
		if file := path.Join(s.dir, name); s.repo.Has(file) {
			s.Findings = append(s.Findings, draft.Finding{Place: file, Gap: true, Text: "tend does not read this file; write its settings in the app"})
		}
	}
	var overlay fields.Tree
	switch {
	case fswalk.IsChartPath(s.repo.Path(s.dir)):
		return s.readLocalChart(ctx)
	case len(fswalk.KustomizationFiles(s.repo.Path(s.dir))) > 0:
		if overlay = s.overlay(); len(overlay) > 0 {
			s.Kustomize = overlay
		}
	default:
		entries, _ := os.ReadDir(s.repo.Path(s.dir)) // The read names the fault.
		if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return path.Ext(e.Name()) == ".jsonnet" }) {
			s.leaveOut(s.field.Get("path"), "it has Jsonnet, which tend does not evaluate", "render it in CI, and commit or push the result")
			return nil
		}
		s.readDirectory(slices.ContainsFunc(entries, os.DirEntry.IsDir))
	}
	reading := s.repo.Read(ctx, s.dir, overlay, s.Skip)
	s.Findings, s.Absent = append(s.Findings, reading.Faults...), len(reading.Faults) == 0
	if len(reading.Faults) > 0 {
		s.Omit = ownObjects()
	}
	for _, o := range reading.Objects {
		if selector, isOwn := o.Matching(ownObjects()); isOwn {
			s.Omit = append(s.Omit, selector)
		} else {
			s.Absent = false
			s.checkOptions(o)
		}
	}
	return reading.Objects
}

// checkOptions notes the annotation by which an object asks to be replaced.
func (s *source) checkOptions(o survey.Object) {
	doc := o.Open()
	if options := doc.Get("metadata", "annotations", "argocd.argoproj.io/sync-options"); strings.Contains(options.Text(), "Force=true") {
		survey.Refuse(options, "Force=true has no effect, so make it a hook, or give it the annotation kubetend.io/replace: on-immutable")
	}
	s.Findings = append(s.Findings, doc.Findings()...)
}

func (s *source) readDirectory(hasSubdirectories bool) {
	directory := s.field.Get("directory").Only("recurse", "exclude", "include", "jsonnet")
	survey.Refuse(directory.Get("include"), "name the other files in the app's skip")
	survey.Refuse(directory.Get("jsonnet"), "render it in CI, and commit or push the result")
	if hasSubdirectories && !directory.Get("recurse").Bool() {
		s.Skip = append(s.Skip, belowTop)
	}
	if exclude := directory.Get("exclude"); exclude.Text() != "" {
		s.Skip = append(s.Skip, exclude.Text())
		s.doc.Notef(exclude, `it is now in skip, where "*" does not span directories and a base name matches too; check that with tend render`)
	}
}

// overlay returns the options of kustomize.
func (s *source) overlay() fields.Tree {
	f := s.field.Get("kustomize").Only(
		"namePrefix", "nameSuffix", "namespace", "images", "replicas", "patches", "components", "ignoreMissingComponents",
		"commonLabels", "labelWithoutSelector", "labelIncludeTemplates", "commonAnnotations", "commonAnnotationsEnvsubst",
		"forceCommonLabels", "forceCommonAnnotations", "version", "kubeVersion", "apiVersions",
	)
	survey.Refuse(f.Get("commonAnnotationsEnvsubst"), "write the values, or tend's variables")
	overlay := fields.Tree{}
	survey.Copy(overlay, f, "namePrefix", "nameSuffix", "namespace", "patches", "commonAnnotations")
	add := func(key string, item any) {
		list, _ := overlay[key].([]any)
		overlay[key] = append(list, item)
	}
	for _, item := range f.Get("images").Items() {
		add("images", image(item.Text()))
	}
	for _, item := range f.Get("replicas").Items() {
		add("replicas", fields.Tree{"name": item.Get("name").Required(), "count": count(item.Get("count"))})
	}
	for _, item := range f.Get("components").Items() {
		if s.dir != "" && f.Get("ignoreMissingComponents").Bool() && !s.repo.Has(path.Join(s.dir, item.Text())) {
			s.doc.Notef(item, "it does not exist, and is left out")
		} else {
			add("components", item.Text())
		}
	}
	if labels := f.Get("commonLabels").Map(); len(labels) > 0 {
		add("labels", fields.Tree{"pairs": labels, "includeSelectors": !f.Get("labelWithoutSelector").Bool(), "includeTemplates": f.Get("labelIncludeTemplates").Bool()})
	}
	refuseBuildVariables(f)
	if len(overlay) == 0 {
		return nil
	}
	return overlay
}

// refuseBuildVariables notes the fields of a mapping that use what Argo CD tells its tools.
func refuseBuildVariables(f chartdoc.Field) {
	for _, key := range f.Keys() {
		if text := string(fields.Encode(f.Get(key).Value())); strings.Contains(text, "$ARGOCD_") || strings.Contains(text, "${ARGOCD_") {
			survey.Refuse(f.Get(key), "Argo CD's variables are not filled in, so write their values, or tend's variables")
		}
	}
}

// count reads a number that may be in quotes.
func count(f chartdoc.Field) int64 {
	if n, ok := fields.Int(f.Value()); ok {
		return n
	}
	n, err := strconv.ParseInt(f.Text(), 10, 64)
	if err != nil {
		f.Failf("it must be a whole number; correct it")
	}
	return n
}

// image reads [OLD=]NAME[:TAG][@DIGEST], as kustomize edit set image does.
func image(text string) fields.Tree {
	old, name, renamed := strings.Cut(text, "=")
	name, digest, _ := strings.Cut(cmp.Or(name, old), "@")
	tag := ""
	if colon := strings.LastIndex(name, ":"); colon > strings.LastIndex(name, "/") {
		name, tag = name[:colon], name[colon+1:]
	}
	entry := fields.Tree{"name": name, "newTag": tag, "digest": digest}
	if renamed {
		entry["name"], entry["newName"] = old, name
	}
	maps.DeleteFunc(entry, func(_ string, value any) bool { return value == "" })
	return entry
}
