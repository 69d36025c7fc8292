package argo

// ApplicationSets.

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/Masterminds/sprig/v3"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

var (
	placeholder = regexp.MustCompile(`\{\{\s*(.*?)\s*\}\}`)
	notInName   = regexp.MustCompile(`[^a-z0-9.-]`)
)

// A generation is the work on one ApplicationSet.
type generation struct {
	*importer
	doc *survey.Doc
	// goTemplate says that its templates are Go's. Otherwise they only name parameters.
	goTemplate bool
	options    []string
	// failed says that a template could not be filled in.
	failed bool
}

// generate returns the Applications of an ApplicationSet.
func (i *importer) generate(doc *survey.Doc) (applications []survey.Object) {
	spec := doc.Get("spec").Only(
		"generators", "template", "goTemplate", "goTemplateOptions", "syncPolicy", "preservedFields", "applyNestedSelectors",
		"ignoreApplicationDifferences", "strategy", "templatePatch",
	)
	survey.Refuse(spec.Get("templatePatch"), "write what it changes in the apps")
	if strategy := spec.Get("strategy"); strategy.Get("type").Text() == "RollingSync" {
		survey.Refuse(strategy, "order the apps, or the clusters, with after")
	}
	g := generation{importer: i, doc: doc, goTemplate: spec.Get("goTemplate").Bool()}
	for _, option := range spec.Get("goTemplateOptions").Items() {
		if text := option.Text(); slices.Contains([]string{"missingkey=error", "missingkey=zero", "missingkey=default", "missingkey=invalid"}, text) {
			g.options = append(g.options, text)
		}
	}
	for _, generator := range spec.Get("generators").Items() {
		for _, parameters := range g.parameters(generator) {
			tree, _ := g.fill(spec.Get("template"), parameters).(fields.Tree)
			if tree == nil || g.failed {
				return applications
			}
			tree["apiVersion"], tree["kind"] = doc.Tree["apiVersion"], kindApplication
			fields.Ensure(tree, "metadata")["namespace"] = doc.Key.Namespace
			applications = append(applications, doc.Below(fields.Encode(tree), "spec", "template"))
		}
	}
	return applications
}

// parameters returns one set of them for each Application of a generator.
func (g *generation) parameters(generator chartdoc.Field) (all []fields.Tree) {
	for _, kind := range generator.Keys() {
		switch f := generator.Get(kind); kind {
		case "list":
			survey.Refuse(f.Only("elements", "elementsYaml", "template").Get("elementsYaml"), "write them as elements")
			survey.Refuse(f.Get("template"), "write what it changes in the apps")
			for _, item := range f.Get("elements").Items() {
				all = append(all, item.Map())
			}
		case "git":
			all = g.directories(f)
		case "matrix":
			survey.Refuse(f.Only("generators", "template").Get("template"), "write what it changes in the apps")
			all = g.product(f.Get("generators"))
		case "selector":
			survey.Refuse(f, "remove the apps that it does not choose")
		default:
			f.Failf("only list, git directories and a matrix of those can be read without a cluster or a service, so its Applications are left out; write their apps")
		}
	}
	return all
}

func (g *generation) product(generators chartdoc.Field) []fields.Tree {
	all := []fields.Tree{{}}
	for _, generator := range generators.Items() {
		if placeholder.Match(fields.Encode(generator.Value())) {
			generator.Failf("it uses the parameters of another generator, so its Applications are left out; write their apps")
			return nil
		}
		var next []fields.Tree
		factors := g.parameters(generator)
		if len(all)*len(factors) > maxApplications {
			generators.Failf("they make more Applications than the limit of %d; split them", maxApplications)
			return nil
		}
		for _, earlier := range all {
			for _, factor := range factors {
				both := fields.Tree{}
				maps.Copy(both, factor)
				maps.Copy(both, earlier)
				next = append(next, both)
			}
		}
		all = next
	}
	return all
}

func (g *generation) directories(f chartdoc.Field) (all []fields.Tree) {
	f.Only("repoURL", "revision", "directories", "files", "values", "requeueAfterSeconds", "pathParamPrefix", "template")
	survey.Refuse(f.Get("files"), "its Applications are left out, so write their apps")
	survey.Refuse(f.Get("template"), "write what it changes in the apps")
	if !g.isLocal(f.Get("repoURL"), f.Get("revision"), ".") {
		f.Get("repoURL").Failf("that is not this checkout, so its Applications are left out; write their apps, or one with a glob")
		return nil
	}
	for _, dir := range g.repo.Dirs() {
		included, excluded := false, false
		for _, item := range f.Get("directories").Items() {
			if ok, _ := path.Match(item.Only("path", "exclude").Get("path").Text(), dir); ok { // A bad pattern matches nothing in Argo CD too.
				included, excluded = true, excluded || item.Get("exclude").Bool()
			}
		}
		if !included || excluded {
			continue
		}
		parameters := g.describe(dir)
		if prefix := f.Get("pathParamPrefix").Text(); prefix != "" {
			parameters = fields.Tree{prefix: parameters}
		}
		if values := f.Get("values"); values.Present() {
			parameters["values"] = g.fill(values, parameters)
		}
		all = append(all, parameters)
	}
	if directories := f.Get("directories"); len(all) > 0 {
		g.doc.Notef(directories, `each directory of today is an app; for later ones, write an app with a glob`)
	} else if directories.Present() {
		directories.Failf("they match no directory of this checkout; correct them")
	}
	return all
}

// describe returns the parameters of a directory.
func (g *generation) describe(dir string) fields.Tree {
	base, segments := path.Base(dir), strings.Split(dir, "/")
	if g.goTemplate {
		return fields.Tree{"path": fields.Tree{"path": dir, "basename": base, "basenameNormalized": normalize(base), "segments": segments}}
	}
	parameters := fields.Tree{"path": dir, "path.basename": base, "path.basenameNormalized": normalize(base)}
	for i, segment := range segments {
		parameters["path["+strconv.Itoa(i)+"]"] = segment
	}
	return parameters
}

func normalize(name string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(name), "-"), "-.")
}

// fill returns a value with the templates in its strings and keys filled in.
func (g *generation) fill(f chartdoc.Field, parameters fields.Tree) any {
	switch value := f.Value().(type) {
	case fields.Tree:
		tree := fields.Tree{}
		for _, key := range f.Keys() {
			tree[g.expand(f, key, parameters)] = g.fill(f.Get(key), parameters)
		}
		return tree
	case []any:
		list := []any{}
		for _, item := range f.Items() {
			list = append(list, g.fill(item, parameters))
		}
		return list
	case string:
		return g.expand(f, value, parameters)
	default:
		return value
	}
}

func (g *generation) expand(f chartdoc.Field, text string, parameters fields.Tree) string {
	if !strings.Contains(text, "{{") {
		return text
	} else if !g.goTemplate {
		return placeholder.ReplaceAllStringFunc(text, func(written string) string {
			name := placeholder.FindStringSubmatch(written)[1]
			outer, inner, _ := strings.Cut(name, ".")
			for _, value := range []any{parameters[name], fields.Get(parameters, outer, inner)} {
				if value != nil {
					return fmt.Sprint(value)
				}
			}
			return written // It may be meant for a chart.
		})
	}
	// These functions read neither the environment nor the network.
	functions := sprig.HermeticTxtFuncMap()
	functions["normalize"] = normalize
	var out strings.Builder
	parsed, err := template.New("").Funcs(functions).Option(g.options...).Parse(text)
	if err == nil {
		err = parsed.Execute(&out, parameters)
	}
	if err != nil {
		g.failed = true
		f.Failf("its template fails, so its Applications are left out; check its functions and its parameters")
	}
	return out.String()
}
