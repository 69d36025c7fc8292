package argo

// The fields of an Application that hold for all its sources.

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

// addApplication returns an app for each source of an Application, and those of its descendants.
func (i *importer) addApplication(ctx context.Context, home string, doc *survey.Doc) (all []*draft.App) {
	spec := doc.Get("spec").Only("source", "sources", "destination", "project", "syncPolicy", "ignoreDifferences", "info", "revisionHistoryLimit", "sourceHydrator")
	survey.Refuse(spec.Get("ignoreDifferences"), "tend repairs every declared field, so name these in the annotation "+object.AnnotationIgnore)
	survey.Refuse(spec.Get("sourceHydrator"), "write an app for its drySource")
	if survey.IsUnknown(spec.Value()) {
		spec.Failf("a part of it is encrypted; write that value in the app")
	}
	if project := spec.Get("project"); project.Text() != "default" && project.Text() != "" {
		doc.Notef(project, "what an AppProject forbids is not checked; give the app a serviceAccount")
	}
	destination := spec.Get("destination").Only("server", "name", "namespace")
	shared := draft.Entry{Namespace: destination.Get("namespace").Text()}
	readPolicy(doc, &shared)

	sources := spec.Get("sources").Items()
	if len(sources) == 0 && spec.Get("source").Present() {
		sources = []chartdoc.Field{spec.Get("source")}
	}
	// A source with neither only lends its files of values to the others.
	applied := collections.Filter(sources, func(f chartdoc.Field) bool {
		return f.Get("path").Text()+f.Get("chart").Text() != "" || !f.Get("ref").Present()
	})
	var own []*draft.App
	for _, f := range applied {
		app := i.project.Add(clusterOf(destination, home), doc.Key.Name, doc.Key.Namespace)
		if app.Entry = shared; len(own) > 0 {
			app.Name = fmt.Sprint(app.Name, "-", path.Base(cmp.Or(f.Get("chart").Text(), f.Get("path").Text())))
		}
		s := source{importer: i, App: app, doc: doc, field: f, siblings: sources}
		children := i.addAll(ctx, app.Cluster, s.read(ctx))
		for _, child := range children {
			child.Follow(app)
		}
		own, all = append(own, app), slices.Concat(all, []*draft.App{app}, children)
	}
	if len(own) > 1 {
		doc.Notef(spec.Get("sources"), "each source is an app of its own, and two must not declare one object in different ways")
	} else if len(own) == 0 {
		spec.Failf("it has no source, so it is left out")
		i.project.Findings = append(i.project.Findings, doc.Findings()...)
	}
	for _, app := range own {
		app.Findings = append(doc.Findings(), app.Findings...)
	}
	return all
}

// clusterOf returns the name of a destination, for an Argo CD that runs in the cluster home.
func clusterOf(destination chartdoc.Field, home string) string {
	name := destination.Get("name").Text()
	if server, err := url.Parse(destination.Get("server").Text()); name == "" && err == nil {
		name = strings.ReplaceAll(server.Host, ":", "-")
	}
	if name == "" || name == inCluster || strings.HasPrefix(name, "kubernetes.default") {
		return home
	}
	return name
}

func readPolicy(doc *survey.Doc, entry *draft.Entry) {
	policy := doc.Get("spec", "syncPolicy").Only("automated", "syncOptions", "retry", "managedNamespaceMetadata")
	survey.Refuse(policy.Get("managedNamespaceMetadata"), "declare the Namespace in an app")
	automated := policy.Get("automated").Only("prune", "selfHeal", "allowEmpty", "enabled")
	if !automated.Present() || automated.Get("enabled").Value() == false {
		doc.Notef(automated, "it was synced by hand, and tend sync applies every change")
	} else if !automated.Get("selfHeal").Bool() {
		doc.Notef(automated.Get("selfHeal"), "it is off, and tend sync always repairs drift")
	}
	if !automated.Get("prune").Bool() {
		entry.Prune = "none"
	}
	// These tune how Argo CD sends and compares, and not what comes of it.
	tuning := []string{
		"ServerSideApply", "ClientSideApplyMigration", "Validate", "ApplyOutOfSyncOnly", "SkipDryRunOnMissingResource",
		"PruneLast", "PrunePropagationPolicy", "FailOnSharedResource", "RespectIgnoreDifferences",
	}
	for _, option := range policy.Get("syncOptions").Items() {
		switch name, value, _ := strings.Cut(option.Text(), "="); {
		case name == "CreateNamespace":
			entry.CreateNamespace = value == "true"
		case (name == "Prune" || name == "Delete") && value != "true":
			entry.Prune = "none"
		case name == "Prune", name == "Delete", value == "false", slices.Contains(tuning, name) && value != "orphan":
		case name == "Replace" || name == "Force":
			survey.Refuse(option, "give the objects that may be recreated the annotation "+object.AnnotationReplace+": on-immutable")
		default:
			survey.Refuse(option, "see whether the app does without it")
		}
	}
}
