package uitest

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestOnlyTheAddressThatWasPrintedIsAnswered(t *testing.T) {
	w := newWorld(t)
	address := w.ui().url
	parsed, err := url.Parse(address)
	w.must(err)
	for name, c := range map[string]struct{ url, host string }{
		"without the token":        {"http://" + parsed.Host + "/", ""},
		"a file without the token": {"http://" + parsed.Host + "/assets/live.js", ""},
		"with another token":       {"http://" + parsed.Host + "/0" + parsed.Path[2:], ""},
		"by another name":          {address, "site.example.com:" + parsed.Port()},
		"as localhost":             {address, "localhost:" + parsed.Port()},
	} {
		if status, _, body := w.get(c.url, c.host); status != http.StatusForbidden || strings.Contains(body, parsed.Path) {
			t.Errorf("%s: %d %q, want a refusal", name, status, body)
		}
	}
	status, header, _ := w.get(address, "")
	if policy := header.Get("Content-Security-Policy"); status != http.StatusOK || header.Get("Set-Cookie") != "" ||
		!strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || header.Get("Referrer-Policy") != "no-referrer" {
		t.Errorf("the page has the status %d and the header %v", status, header)
	}
}

func TestMarkupFromTheClusterIsText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)><a href='javascript:alert(1)'>link</a>`
	w := newWorld(t)
	role := fmt.Sprintf("apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: %q, annotations: {note: %q}}\n", "<b>it's; true", markup)
	w.write("<i>.yaml", role, deployment("web", "web:1", fmt.Sprintf("args: [%q]", markup)))
	w.tend("apply", "shop", ".", "--wait", "--revision", markup)
	page := w.open(w.ui().url)
	check := func(parts ...string) {
		t.Helper()
		page.shows("main", parts...)
		if n := evaluate[int](page, `document.querySelectorAll("main img, main [href^=javascript], main script").length`); n > 0 {
			t.Errorf("the page has %d elements of the cluster's", n)
		}
	}
	check(markup)
	page.follow("/shop")
	check("<i>.yaml", "<b>it's; true")
	set := evaluate[string](page, "location.href")
	page.follow("/Role.")
	check(markup, `tend pause shop 'Role.rbac.authorization.k8s.io/`+w.namespace+`/<b>it'\''s; true'`)
	page.visit(set)
	page.follow("/Pod/")
	check("Log", markup)
}

func TestNoSecretValueReachesTheBrowser(t *testing.T) {
	const old, next, inline = "old-hunter2-value", "new-hunter3-value", "inline-hunter4-value"
	w := newWorld(t)
	secret := func(value string) string {
		return "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: " + value + "}\n"
	}
	web := strings.Replace(deployment("web", "web:1", "args: ["+inline+"]"), "{name: web}", "{name: web, annotations: {kubetend.io/sensitive: /spec/template/spec/containers/0/args}}", 1)
	w.write("a.yaml", secret(old), web)
	w.tend("apply", "shop", ".", "--wait")
	copied := fmt.Sprintf(`{"metadata": {"annotations": {%q: %[2]q, "example.com/copy": %[2]q}}}`, corev1.LastAppliedConfigAnnotation, `{"password": "`+old+`"}`)
	_, err := w.Typed.CoreV1().Secrets(w.namespace).Patch(w.Context(), "db", types.MergePatchType, []byte(copied), metav1.PatchOptions{FieldManager: "kubectl-annotate"})
	w.must(err)
	_, err = w.Typed.CoreV1().Secrets(w.namespace).Create(w.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "foreign"}}, metav1.CreateOptions{})
	w.must(err)

	address := w.ui("shop", ".").url
	page := w.open(address)
	check := func(parts ...string) {
		t.Helper()
		page.shows("main", parts...)
		html := evaluate[string](page, "document.documentElement.outerHTML")
		for _, value := range []string{old, next, inline} {
			if strings.Contains(html, value) || strings.Contains(html, base64.StdEncoding.EncodeToString([]byte(value))) {
				t.Errorf("%s has %s", evaluate[string](page, "location.pathname"), value)
			}
		}
	}
	page.follow("/shop")
	set := evaluate[string](page, "location.href")
	for link, part := range map[string]string{"/Secret/": "password: '***'", "/Deployment.apps/": "args: '***'", "/ReplicaSet.apps/": "left out", "/Pod/": "started example.com"} {
		page.visit(set)
		page.follow(link)
		check(part)
	}
	page.visit(set + "/Secret/" + w.namespace + "/foreign")
	check("has no Secret/")

	w.write("a.yaml", secret(next), web)
	page.visit(address + "changes")
	check("(before)", "(after)")
	w.write("a.yaml", secret("["+next+"]"), web)
	check("a.yaml:", "Secret")
}

func TestAClusterThatIsDownIsNamedByItsContextAndHidesNoOther(t *testing.T) {
	w := newWorld(t)
	config, err := clientcmd.LoadFromFile(w.kubeconfig)
	w.must(err)
	hanging := w.Proxy(t)
	hanging.Intercept(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() })
	far, err := clientcmd.LoadFromFile(clustertest.WriteKubeconfig(t, hanging.Config))
	w.must(err)
	config.Clusters["far"], config.AuthInfos["far"] = far.Clusters[far.Contexts[far.CurrentContext].Cluster], far.AuthInfos[far.Contexts[far.CurrentContext].AuthInfo]
	config.AuthInfos["plugin"] = &clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: "/no/such/private-plugin", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
	}}
	own := config.Contexts[config.CurrentContext]
	config.Contexts["eu-west"], config.Contexts["far"] = &clientcmdapi.Context{Cluster: own.Cluster, AuthInfo: "plugin"}, &clientcmdapi.Context{Cluster: "far", AuthInfo: "far"}
	w.kubeconfig = t.TempDir() + "/config"
	w.must(clientcmd.WriteToFile(*config, w.kubeconfig))
	w.write("tend.yaml", project("  clusters:\n    slow: {context: far}\n    broken: {context: eu-west}\n    unlisted: {context: nowhere}\n    staging: {context: "+
		config.CurrentContext+"}\n  apps:\n    shop: {path: shop}\n"))
	w.write("shop/a.yaml", configMap("a", "x"))
	w.tend("apply", "-p", ".", "--cluster", "staging")

	address := w.ui("-p", ".").url
	page := w.open(address)
	page.shows(".clusters", "slow", "connecting", "broken", "the context eu-west cannot be reached", "no usable context nowhere", "staging", "1 of 1 ready")
	page.shows("tbody", "shop", "unknown", "ready")
	page.shoot("clusters")
	changes := w.open(address + "changes")
	changes.shows("main", "the context eu-west cannot be reached")
	for _, page := range []*tab{page, changes} {
		html := evaluate[string](page, "document.documentElement.outerHTML")
		for _, private := range []string{"private-plugin", strings.TrimPrefix(w.Config.Host, "https://"), w.kubeconfig} {
			if strings.Contains(html, private) {
				t.Errorf("the page has %s", private)
			}
		}
	}
}

func TestWhatIsForbiddenIsNotShownAsEmpty(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n", deployment("web", "web:1", ""))
	w.tend("apply", "shop", ".", "--wait")
	_, err := w.Typed.RbacV1().ClusterRoles().Create(w.Context(), &rbacv1.ClusterRole{
		ObjectMeta: metav1.ObjectMeta{Name: w.namespace},
		Rules:      []rbacv1.PolicyRule{{APIGroups: []string{"", "apps"}, Resources: []string{"configmaps", "pods", "deployments", "replicasets"}, Verbs: []string{"get", "list", "watch"}}},
	}, metav1.CreateOptions{})
	w.must(err)
	w.kubeconfig = clustertest.WriteKubeconfig(t, w.User(t, w.namespace, w.namespace))

	page := w.open(w.ui().url)
	page.shows("tbody", "shop", "partly unknown", "Secret")
	page.follow("/shop")
	page.shows("main", "You may not read objects of the kind Secret", "You may not read objects of the kind Job.batch", "Deployment")
	page.follow("/Pod/")
	page.shows("main", "You may not read its log", "You may not read its events")

	w.namespace = "kube-system"
	page = w.open(w.ui().url)
	page.shows("main", "You may not read the records of sets")
	page.lacks("main", "No sets yet")
}

func TestThePageOnlyReads(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", configMap("a", "old"))
	w.tend("apply", "shop", ".")
	proxy := w.Proxy(t)
	w.kubeconfig = clustertest.WriteKubeconfig(t, proxy.Config)
	w.write("a.yaml", configMap("a", "new"))
	w.open(w.ui("shop", ".").url+"changes").shows("main", "+ key: new")
	for _, r := range proxy.Requests() {
		if r.IsWrite() {
			t.Errorf("it has sent %s", r)
		}
	}
}
