package admin_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

const (
	tenant  = "shop: {path: shop, serviceAccount: shop}"
	account = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop}}\n"
	binding = `apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: rights}
subjects: [{kind: ServiceAccount, name: shop, namespace: $NS}]
`
	roleName    = "Role.rbac.authorization.k8s.io/rights"
	bindingName = "RoleBinding.rbac.authorization.k8s.io/grant"
	secret      = "{apiVersion: v1, kind: Secret, metadata: {name: theirs}, stringData: {username: u, password: hunter2, values.yaml: 'v: hunter2'}}\n"
)

// role allows all verbs on some resources.
func role(resources string) string {
	return "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: rights}, rules: [{apiGroups: ['*'], resources: [" + resources + "], verbs: ['*']}]}\n"
}

// grant creates the tenant's account with a role.
func (f fixture) grant(role string) {
	f.T.Helper()
	for _, document := range []string{account, role, binding} {
		f.ServerApply("test", document)
	}
	f.awaitRight("list", true)
}

// awaitRight waits for the authorizer, which learns of roles by a watch.
func (f fixture) awaitRight(verb string, want bool) {
	f.T.Helper()
	clustertest.Eventually(f.T, func() error {
		review, err := f.Cluster.Typed.AuthorizationV1().SubjectAccessReviews().Create(f.T.Context(), &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{
				User:               f.Expand("system:serviceaccount:$NS:shop"),
				ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: f.Set.Namespace, Verb: verb, Resource: "configmaps"},
			},
		}, metav1.CreateOptions{})
		if err == nil && review.Status.Allowed != want {
			err = fmt.Errorf("the right to %s ConfigMaps is not %t", verb, want)
		}
		return err
	})
}

// recordUsers returns a function that lists the writes since, each as "METHOD PATH as USER".
func (f fixture) recordUsers() func() string {
	var (
		mu     sync.Mutex
		writes strings.Builder
	)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodGet {
			mu.Lock()
			fmt.Fprintf(&writes, "%s %s as %s.\n", r.Method, r.URL.Path, r.Header.Get("Impersonate-User"))
			mu.Unlock()
		}
		next.ServeHTTP(w, r)
	})
	return func() string {
		mu.Lock()
		defer mu.Unlock()
		return writes.String()
	}
}

const asTenant = "as system:serviceaccount:$NS:shop."

// chart gives the tenant a Chart with more entries in its spec, and one template.
func (f fixture) chart(spec, template string) {
	f.Write("chart/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}\n")
	f.Write("chart/templates/all.yaml", template)
	f.Write("shop/chart.yaml", "{apiVersion: kubetend.io/v1, kind: Chart, metadata: {name: app}, spec: {"+spec+"}}\n")
}

func (f fixture) wantUnsaid(got any, text string) {
	f.T.Helper()
	if strings.Contains(fmt.Sprintf("%+v", got), text) {
		f.T.Fatalf("%q is in:\n%+v", text, got)
	}
}

func TestATenantWritesAndDeletesOnlyWhatItsAccountMay(t *testing.T) {
	f := newFixture(t)
	f.grant(role("configmaps"))
	f.Write("shop/all.yaml", settest.ConfigMap("mine", "1"))
	f.Write("shop/other.yaml", settest.Service("web"))
	f.Write("shop/elsewhere.yaml", settest.ConfigMap("$NS", "1", "namespace: default"))
	f.Declare(tenant)
	writes := f.recordUsers()
	f.Apply().WantFailed().Says("failed Service $NS/web", "forbidden")
	f.WantGone("Service/web")
	f.WantGone("ConfigMap/default/$NS")

	f.Remove("shop/other.yaml")
	f.Remove("shop/elsewhere.yaml")
	f.leave(tenant)
	f.wantLine(writes(), "PATCH", "/mine", asTenant)
	f.wantLine(writes(), "PATCH", "/tend.shop as .")
	f.Edit(roleName, "rules: [{apiGroups: [''], resources: [configmaps], verbs: [get, list]}]")
	f.awaitRight("delete", false)
	f.wantLine(f.prune(), "failed ConfigMap $NS/mine", "forbidden")
	f.Get("ConfigMap/mine")
}

func TestAMissingOrEmptyAccountNeverFallsBack(t *testing.T) {
	f := newFixture(t)
	f.configMaps("shop")
	for _, name := range []string{"missing", `""`, "null", `"${tend.EMPTY}", vars: {EMPTY: ""}`} {
		f.Declare("shop: {path: shop, serviceAccount: " + name + "}")
		f.Apply().WantFailed()
		f.WantGone("ConfigMap/shop")
	}
}

func TestADiffShowsNoMemberThatTheAccountMayNotRead(t *testing.T) {
	f := newFixture(t)
	f.configMaps("shop")
	f.Write("shop/web.yaml", settest.Service("web"), settest.Service("unseen"))
	f.Declare("shop: {path: shop}")
	f.Apply().WantOK()
	f.Edit("Service/web", "spec: {selector: {app: private}}")
	f.grant(role("configmaps"))
	f.Declare(tenant)
	f.Write("shop/web.yaml", settest.Service("web"))
	result := f.Diff().Says("skipped Service $NS/web", "may not list")
	f.wantUnsaid(result.Apps[0].Outcomes, "private")
	f.wantUnsaid(result, "unseen")
}

func TestATenantCanNeitherTakeNorGuessAtAnObjectOfAnotherApp(t *testing.T) {
	f := newFixture(t)
	f.grant(role("configmaps"))
	f.configMaps("shop")
	f.Write("infra/all.yaml", secret, settest.ConfigMap("shared", "1"))
	f.Declare("infra: {path: infra}", tenant)
	f.Apply().WantOK()

	var answers []string
	for _, guess := range []string{"hunter2", "wrong"} {
		f.Write("shop/guess.yaml", strings.ReplaceAll(secret, "hunter2", guess))
		answers = append(answers, f.Diff("shop").Says("Secret $NS/theirs", "may not list").String())
	}
	if answers[0] != answers[1] {
		t.Errorf("a right guess gets\n%sand a wrong one\n%s", answers[0], answers[1])
	}

	f.Write("infra/all.yaml", secret)
	f.Write("shop/guess.yaml", settest.ConfigMap("shared", "1"))
	f.Apply().WantFailed().Says("shop: failed ConfigMap $NS/shared", "has other rights")
	f.WantOwner("infra", "ConfigMap/shared")
}

func TestWhatAnAppWithOtherRightsDeclaresIsHeldUntilItIsReleased(t *testing.T) {
	for name, apps := range map[string][]string{
		"from an app that prunes all": {"infra: {path: infra}", "shop: {path: shop, serviceAccount: shop, prune: all}"},
		"from an app that has left":   {"infra: {path: infra}"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.grant(role("configmaps"))
			f.configMaps("infra", "shop")
			f.Write("shop/moved.yaml", settest.ConfigMap("moved", "1"))
			f.Declare("infra: {path: infra}", tenant)
			f.Apply().WantOK()
			uids := f.UIDs("ConfigMap/moved")

			f.Remove("shop/moved.yaml")
			f.Write("infra/moved.yaml", settest.ConfigMap("moved", "1"))
			f.Declare(apps...)
			f.Apply().WantFailed().Says("shop: held ConfigMap $NS/moved", "an app with other rights declares it")
			f.prune()
			f.WantKept(uids)

			f.Edit("ConfigMap/moved", "metadata: {labels: {kubetend.io/prune: never}}")
			f.Apply()
			f.Apply().WantOK()
			f.WantOwner("infra", "ConfigMap/moved")
			f.WantKept(uids)
		})
	}
}

func TestAHoldDoesNotNameToATenantTheObjectOfAnotherApp(t *testing.T) {
	f := newFixture(t)
	f.grant(role("configmaps"))
	f.configMaps("shop")
	f.Write("shop/used.yaml", settest.ConfigMap("used", "1"))
	f.Write("infra/all.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: private}, spec: {containers: [{name: c, image: c, envFrom: [{configMapRef: {name: used}}]}]}}\n")
	f.Declare("infra: {path: infra}", tenant)
	f.Apply().WantOK()
	f.Remove("shop/used.yaml")
	f.Diff("shop").Says("held ConfigMap $NS/used", "an object of another app")
}

func TestWhatATenantsChartReadsIsImpersonated(t *testing.T) {
	for name, tt := range map[string]struct{ spec, value, refusal string }{
		"lookup":      {"chart: ../chart", "{{ (lookup `v1` `Secret` .Release.Namespace `theirs`).data.password | b64dec }}", "forbidden"},
		"valuesFrom":  {"chart: ../chart, valuesFrom: [{secret: theirs}]", "{{ .Values.v }}", "may not read"},
		"credentials": {"chart: app, repo: REPO, version: 1.0.0, credentials: theirs", "", "may not read"},
	} {
		t.Run(name, func(t *testing.T) {
			f, repository := newFixture(t), charttest.NewRepository(t)
			f.Create("test", secret)
			// It may have the chart's record, and no other Secret.
			f.grant(strings.Replace(role("configmaps"), "}]}", "}, {apiGroups: [''], resources: [secrets], verbs: [list, watch]}, "+
				"{apiGroups: [''], resources: [secrets], resourceNames: [tend.shop.$NS.app], verbs: ['*']}]}", 1))
			f.chart(strings.Replace(tt.spec, "REPO", fmt.Sprintf("%q", repository.URL), 1), settest.ConfigMap("seen", tt.value))
			f.Declare(tenant)
			f.Apply().WantFailed().Says("theirs", tt.refusal)
			if f.WantGone("ConfigMap/seen"); repository.Requests() > 0 {
				t.Error("the repository was asked")
			}
		})
	}
}

func TestATenantsCausesComeOnlyFromPodsThatItMayRead(t *testing.T) {
	for resources, shown := range map[string]bool{"configmaps, deployments": false, "'*'": true} {
		t.Run(resources, func(t *testing.T) {
			f := newFixture(t)
			f.grant(role(resources))
			f.Write("shop/web.yaml", strings.Replace(settest.Deployment("web"), "app:1", "nopull", 1))
			f.Declare(tenant)
			f.Apply().WantOK()
			clustertest.Eventually(t, func() error {
				s, err := apply.Inspect(t.Context(), f.Client, f.set("shop"))
				if err == nil && !strings.Contains(s.Members[0].Cause, "Image") {
					err = fmt.Errorf("the cause is %q", s.Members[0].Cause)
				}
				return err
			})
			f.Patch("test", "Deployment.apps/web", "spec: {progressDeadlineSeconds: 1}")
			f.Options.Wait = true
			if result := f.Apply().WantFailed(); strings.Contains(result.String(), "Image") != shown {
				t.Errorf("the result is:\n%v", result)
			}
		})
	}
}

func TestDeleteHooksRunAsTheAccountWhateverTheAppsRecordSays(t *testing.T) {
	f := newFixture(t)
	f.grant(role("'*'"))
	f.chart("chart: ../chart", settest.ConfigMap("mine", "1")+"---\n"+settest.ConfigMap("farewell", "1", "annotations: {helm.sh/hook: pre-delete}"))
	f.leave(tenant)
	state := "/data/" + object.StateKey
	forged := strings.Replace(f.Field("ConfigMap/tend.shop", state), f.Expand(`"project":"$NS/platform",`), "", 1)
	f.Edit("ConfigMap/tend.shop", fmt.Sprintf("data: {%s: %q}", object.StateKey, forged))
	f.wantUnsaid(f.Field("ConfigMap/tend.shop", state), "platform")

	writes := f.recordUsers()
	_, err := apply.Prune(t.Context(), f.Client, f.set("shop"), nil, apply.RemoveOptions{})
	f.Check(err)
	f.wantLine(writes(), "PATCH", "/farewell", asTenant)
	f.wantLine(writes(), "DELETE", "/mine", asTenant)
	f.wantUnsaid(writes(), "/farewell as .")
}

func TestAnAppWhoseProjectIsLostRunsNoHookWithTheCallersRights(t *testing.T) {
	f := newFixture(t)
	f.configMaps("a")
	f.leave("a: {path: a}")
	f.Delete(projectRecord)
	_, err := apply.Delete(t.Context(), f.Client, f.set("a"), apply.RemoveOptions{})
	f.wantLine(err, "has no record of it", "--no-hooks")
	_, err = apply.Delete(t.Context(), f.Client, f.set("a"), apply.RemoveOptions{NoHooks: true})
	f.Check(err)
	f.WantGone("ConfigMap/tend.a")
}

func TestARerunIsImpersonated(t *testing.T) {
	f := newFixture(t)
	f.grant(role("'*'"))
	f.Write("shop/job.yaml", settest.Job("migrate", "migrate"))
	f.Declare(tenant)
	f.Options.Wait = true
	f.Apply().WantOK()
	writes := f.recordUsers()
	job, err := object.ParseKey("Job/migrate")
	f.Check(err)
	_, err = admin.RerunInSet(t.Context(), (*conn.Conn)(f.Client), object.Set{Name: "shop", Namespace: f.Set.Namespace}, manage.Rerun{Job: job})
	f.Check(err)
	f.wantLine(writes(), "DELETE", "/migrate", asTenant)
}

func TestAnAppsOwnAccountGoesLastAndStaysWhileItsDataDoes(t *testing.T) {
	f := newFixture(t)
	f.Write("shop/all.yaml", account, role("'*'"), binding, settest.ConfigMap("mine", "1"), claim)
	f.Declare("shop: {path: shop}")
	f.Apply().WantOK()
	f.awaitRight("list", true)
	f.Declare(tenant)
	f.Apply().WantOK()
	f.Write("shop/all.yaml", account, role("'*'"), settest.ConfigMap("mine", "1"), claim)
	f.Apply().Says("held RoleBinding $NS/grant", "the app shop acts as")

	f.Proxy.Reset()
	f.wantLine(f.delete(), "held Role $NS/rights", "the app shop acts as")
	f.wantDeletes("mine")
	writes := f.recordUsers()
	f.prune()
	f.wantLine(writes(), "DELETE", "/data", asTenant)
	for _, gone := range []string{"ServiceAccount/shop", roleName, bindingName, "ConfigMap/tend.shop", projectRecord} {
		f.WantGone(gone)
	}
}

func TestTendsRightsDeleteNoBindingThatTheAccountMayNot(t *testing.T) {
	f := newFixture(t)
	rights := strings.Replace(role("configmaps"), "}]}", "}, {apiGroups: ['*'], resources: [rolebindings], verbs: [get, list, patch]}]}", 1)
	f.grant(rights)
	f.Write("shop/all.yaml", binding)
	f.Declare("shop: {path: shop}")
	f.Apply().WantOK()
	f.leave(tenant)
	f.wantLine(f.prune(), "failed RoleBinding $NS/grant", "forbidden")
	f.Get(bindingName)
}

func TestAnAccountThatAnotherAppDropsStaysUntilTheTenantsObjectsAreGone(t *testing.T) {
	f := newFixture(t)
	f.configMaps("infra", "shop")
	f.Write("infra/shop.yaml", account, role("configmaps"), binding)
	f.Declare("infra: {path: infra}")
	f.Apply().WantOK()
	f.awaitRight("list", true)
	f.Declare("infra: {path: infra}", tenant)
	f.Apply().WantOK()

	f.Remove("infra/shop.yaml")
	f.Declare("infra: {path: infra}")
	f.Apply().Says("infra: held Role $NS/rights", "the app shop acts as")
	f.prune("infra")
	kept := []string{"ServiceAccount/shop", roleName, bindingName}
	f.UIDs(kept...)

	f.prune()
	for _, gone := range append(kept, "ConfigMap/shop") {
		f.WantGone(gone)
	}
	f.wantApps("infra")
}

func TestANamedBindingIsRevokedAtOnce(t *testing.T) {
	f := newFixture(t)
	f.configMaps("infra", "shop")
	f.Write("infra/shop.yaml", account, role("configmaps"), binding)
	// The first run gives the tenant its rights.
	f.Declare("infra: {path: infra}", "shop: {path: shop, serviceAccount: shop, after: [infra]}")
	f.Apply().WantOK()
	f.Write("infra/shop.yaml", account, role("configmaps"))
	f.Apply().Says("infra: held RoleBinding $NS/grant")
	_, err := apply.Prune(t.Context(), f.Client, f.set("infra"), []string{bindingName}, apply.RemoveOptions{})
	f.Check(err)
	f.WantGone(bindingName)
}
