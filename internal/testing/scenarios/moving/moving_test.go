package moving

import (
	"os"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/project/importer"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/projecttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

// deployment is in block style, as a variable is not valid within braces.
func deployment(name, metadata, image string) string {
	return "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: " + name + metadata + "}\nspec:\n  replicas: 0\n  selector: {matchLabels: {app: " + name + "}}\n" +
		"  template:\n    metadata: {labels: {app: " + name + "}}\n    spec:\n      containers:\n      - name: main\n        image: " + image + "\n"
}

func fluxCRD(group, version, kind, plural string) string {
	return strings.NewReplacer("widgets.$NS.example.com", plural+"."+group, "$NS.example.com", group, "Widget", kind, "widgets", plural).Replace(settest.WidgetCRD(version))
}

func newProject(t *testing.T) *projecttest.Project {
	t.Helper()
	for _, name := range []string{"TEND_CACHE_DIR", "DOCKER_CONFIG"} {
		t.Setenv(name, t.TempDir())
	}
	return projecttest.In(t, clustertest.Shared(t))
}

func importInto(p *projecttest.Project, tool importer.Tool) {
	p.T.Helper()
	result, err := importer.Import(p.T.Context(), tool, p.Dir)
	if p.Check(err); !result.Complete() {
		p.T.Fatalf("the import has gaps:\n%s", result.File)
	}
	p.Write("tend.yaml", strings.Replace(string(result.File), "name: manifests", "name: "+projecttest.Name, 1))
}

// takeOver checks that some Deployments need the flag, and that with it they keep their UIDs and their pods.
func takeOver(p *projecttest.Project, owner string, deployments ...string) {
	p.T.Helper()
	uids, templates := p.UIDs(deployments...), map[string]string{}
	for _, name := range deployments {
		templates[name] = p.Field(name, "/spec/template")
	}
	p.Apply().WantFailed().Says(owner, "--take-over")
	p.Options.TakeOver = true
	p.Apply().WantOK()
	p.Options.TakeOver = false
	p.Apply().WantOK()
	p.WantKept(uids)
	for name, template := range templates {
		p.WantField(name, "/spec/template", template)
	}
}

func TestWhatFluxHasAppliedIsTakenOverAsItRuns(t *testing.T) {
	p, charts := newProject(t), charttest.NewRepository(t)
	chart := map[string]string{"Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0\n", "templates/db.yaml": deployment("{{ .Release.Name }} ", "", "{{ .Values.image }}")}
	charts.Push(t, chart)
	release := "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: db}\nspec:\n  values: {image: 'example.com/db:1'}\n" +
		"  chart: {spec: {chart: db, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}}\n"
	p.Write("flux/web.yaml", "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: web, namespace: $NS}\nspec:\n"+
		"  sourceRef: {kind: GitRepository, name: flux-system}\n  path: ./web\n  prune: true\n  targetNamespace: $NS\n"+
		"  postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}, {kind: Secret, name: login}]}\n",
		"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: beside}\n")
	p.Write("web/all.yaml", deployment("web", "", "example.com/web:${TAG}"), release,
		"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata: {url: 'db://u:${PASSWORD}@db', size: '${SIZE:=small}', script: 'echo $${HOME}'}\n")

	p.ServerApply("flux", fluxCRD("helm.toolkit.fluxcd.io", "v2", "HelmRelease", "helmreleases"))
	p.ServerApply("flux", fluxCRD("source.toolkit.fluxcd.io", "v1", "HelmRepository", "helmrepositories"))
	const helmRelease = "HelmRelease.helm.toolkit.fluxcd.io/db"
	p.Find(helmRelease)
	p.Find("HelmRepository.source.toolkit.fluxcd.io/charts")
	// The source and the variables are only in the cluster.
	p.Create("kubectl", "apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: {name: charts}\nspec: {url: '"+charts.URL+"'}\n")
	p.Create("kubectl", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {TAG: v1}\n")
	p.Create("kubectl", "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {PASSWORD: hunter2}\n")
	p.ServerApply("kustomize-controller", release+"  suspend: true\n")
	p.ServerApply("kustomize-controller", deployment("web", ", labels: {kustomize.toolkit.fluxcd.io/name: web, kustomize.toolkit.fluxcd.io/namespace: $NS}", "example.com/web:v1"))
	p.Create("helm-controller", charttest.HelmRelease{Name: "db", Files: chart, Values: "image: example.com/db:1", Revision: 1}.Secret(t))
	p.Create("helm-controller", deployment("db", ", labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: db, helm.toolkit.fluxcd.io/namespace: $NS}, "+
		"annotations: {meta.helm.sh/release-name: db, meta.helm.sh/release-namespace: $NS}", "example.com/db:1"))

	importInto(p, importer.Flux)
	uids := p.UIDs(helmRelease)
	takeOver(p, "Helm", "Deployment.apps/web", "Deployment.apps/db")
	p.WantKept(uids)
	p.WantOwner("web", "Deployment.apps/web", "Deployment.apps/db")
	p.WantOwner("cluster", "ConfigMap/beside")
	p.WantField("Deployment.apps/web", "/metadata/labels/kustomize.toolkit.fluxcd.io~1name", "")
	for pointer, want := range map[string]string{"/data/url": "db://u:hunter2@db", "/data/size": "small", "/data/script": "echo ${HOME}", "/metadata/annotations/kubetend.io~1sensitive": "/data/url"} {
		p.WantField("ConfigMap/web", pointer, want)
	}

	// Once Flux is gone, an app that only has the source takes its place.
	p.Delete("HelmRepository.source.toolkit.fluxcd.io/charts")
	p.Apply().WantFailed().Says("HelmRepository", "nor in the cluster")
	p.Write("flux/web.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: beside}\n")
	p.Write("sources/charts.yaml", "apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: {name: charts}\nspec: {url: '"+charts.URL+"'}\n")
	p.Declare("cluster: {path: flux}", "sources: {path: sources, compat: [flux]}",
		"web: {path: web, after: [sources], compat: [flux], substitute: true, varsFrom: [{configMap: settings}, {secret: login}], kustomize: {namespace: $NS}}")
	p.Apply().WantOK()
	p.WantOwner("web", "Deployment.apps/db")
}

func TestWhatArgoCDHasAppliedIsTakenOverAsItRuns(t *testing.T) {
	p := newProject(t)
	application := func(name, source string) string {
		return "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: " + name + "}\nspec:\n  destination: {name: in-cluster, namespace: $NS}\n" +
			"  source: {repoURL: 'https://example.com/platform.git', " + source + "}\n"
	}
	p.Write("apps/all.yaml", application("root", "path: apps"), "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: beside}\n",
		application("web", "path: web, kustomize: {images: ['example.com/web:2']}"), application("shop.db", "path: db, helm: {valuesObject: {tag: '3'}}"))
	p.Write("web/kustomization.yaml", "resources: [web.yaml]\n")
	p.Write("web/web.yaml", deployment("web", "", "example.com/web"))
	p.Write("db/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
	p.Write("db/templates/db.yaml", deployment("{{ .Release.Name }} ", "", "example.com/db:{{ .Values.tag }}"))
	for name, image := range map[string]string{"web": "example.com/web:2", "shop.db": "example.com/db:3"} {
		p.ServerApply("argocd-controller", deployment(name, ", annotations: {argocd.argoproj.io/tracking-id: '"+name+":apps/Deployment:$NS/"+name+"'}", image))
	}

	// The cluster does not serve Applications, so one that is not omitted fails.
	importInto(p, importer.Argo)
	takeOver(p, "Argo CD", "Deployment.apps/web", "Deployment.apps/shop.db")
	p.WantOwner("shop-db", "Deployment.apps/shop.db")
	p.WantField("Deployment.apps/web", "/metadata/annotations/argocd.argoproj.io~1tracking-id", "")
}
