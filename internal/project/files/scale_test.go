package files

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/gittest"
	"github.com/kubetend/tend/manifest"
)

// manyApps returns the files of a project whose apps have four objects each.
func manyApps(n int) map[string]string {
	files := map[string]string{"tend.yaml": project(`apps: {"*": {path: apps/*}}`)}
	for i := range n {
		name := fmt.Sprint("app-", i)
		files["apps/"+name+"/config.yaml"] = strings.ReplaceAll(configMap("1"), "settings", name)
		files["apps/"+name+"/account.yaml"] = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: " + name + "}\n"
		files["apps/"+name+"/service.yaml"] = fmt.Sprintf("apiVersion: v1\nkind: Service\nmetadata: {name: %s}\nspec: {selector: {app: %[1]s}, ports: [{port: 80}]}\n", name)
		files["apps/"+name+"/deployment.yaml"] = fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: %s}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      serviceAccountName: %[1]s
      containers: [{name: app, image: "example.com/app:1", envFrom: [{configMapRef: {name: %[1]s}}]}]
`, name)
	}
	return files
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkFirstRead compares 1,000 apps with the same files as one set, in a git work tree.
func BenchmarkFirstRead(b *testing.B) {
	dir := write(b, b.TempDir(), manyApps(1000))
	write(b, dir, map[string]string{".git/config": "[remote \"origin\"]\n\turl = https://example.com/team/platform.git\n"})
	for name, readAll := range map[string]func() any{
		"project": func() any {
			s := must(Open(b.Context(), dir, Options{})).For(Target{})
			read(b, s)
			return s
		},
		"set": func() any {
			r := must(manifest.NewReader([]string{filepath.Join(dir, "apps")}, manifest.Options{}))
			must(r.Read(b.Context()))
			return r
		},
	} {
		b.Run(name, func(b *testing.B) {
			var kept any
			before := heap()
			for b.Loop() {
				kept = readAll()
			}
			b.ReportMetric((heap()-before)/1e6, "MB-kept")
			runtime.KeepAlive(kept)
		})
	}
}

// BenchmarkRemote measures the reads of 1,000 apps in a repository, without the fetches.
func BenchmarkRemote(b *testing.B) {
	repo, _ := gittest.NewRepo(b, "platform")
	repo.Commit(manyApps(1000))
	p := openRemote(b, repo.URL)
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			read(b, p.For(Target{}))
		}
	})
	b.Run("one file", func(b *testing.B) {
		s := p.For(Target{})
		read(b, s)
		for i := 0; b.Loop(); i++ {
			b.StopTimer()
			repo.Commit(map[string]string{"apps/app-7/config.yaml": configMap(fmt.Sprint(i))})
			fetched := p.remotes.Fetched.Next()
			p.Fetch()
			<-fetched
			b.StartTimer()
			read(b, s)
		}
	})
}
