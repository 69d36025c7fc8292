package report_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/kube"
)

func comment(runs ...report.Run) string {
	var out, discarded strings.Builder
	report.Printer{Out: console.NewStream(&out, console.Pipe), Err: console.NewStream(&discarded, console.Pipe)}.Comment(runs)
	return out.String()
}

func diffOf(name string, action apply.Action, diff string) apply.Change {
	ref := kube.Ref{Kind: schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}, Namespace: "shop", Name: name}
	return apply.Change{Ref: ref, Source: name + ".yaml", Action: action, Diff: diff}
}

func dryRun(cluster, set string, changes ...apply.Change) report.Run {
	return report.Run{Cluster: cluster, Set: set, DryRun: true, Result: apply.Result{Changes: changes}}
}

// outsideFences returns the lines that CommonMark reads as Markdown.
func outsideFences(t *testing.T, text string) string {
	t.Helper()
	var outside strings.Builder
	fenceLine, open := regexp.MustCompile("^ {0,3}(`{3,})(.*?)\\s*$"), ""
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		switch m := fenceLine.FindStringSubmatch(line); {
		case open == "" && m != nil:
			open = m[1]
		case open == "":
			outside.WriteString(line + "\n")
		case m != nil && m[2] == "" && len(m[1]) >= len(open):
			open = ""
		}
	}
	if open != "" {
		t.Error("a fence is left open")
	}
	return outside.String()
}

func TestACommentStartsWithASummaryAndFoldsTheRest(t *testing.T) {
	got := comment(
		dryRun("staging", "web", diffOf("a", apply.Configured, "@@ -1 +1 @@\n-x\n+y\n"), diffOf("b", apply.Unchanged, "")),
		dryRun("staging", "db", diffOf("c", apply.Unchanged, "")),
	)
	want := "### tend diff: 1 to configure\n\n| set | changes |\n|---|---|\n| <code>web</code> in <code>staging</code> | 1 to configure |\n\n" +
		"Nothing changes in 1 of 2 sets.\n\n<details><summary><code>web</code> in <code>staging</code>: 1 to configure</summary>\n\n" +
		"```diff\n# to configure ConfigMap/shop/a (a.yaml)\n@@ -1 +1 @@\n-x\n+y\n```\n\n</details>\n"
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if got, want := comment(dryRun("", "web")), "### tend diff: no changes\n\nSet <code>web</code>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALargeDiffFitsInACommentThatSaysWhatItLeftOut(t *testing.T) {
	lines := func(n int) string { return strings.Repeat("+  a line of some length, as manifests have them\n", n) }
	last := []apply.Change{diffOf("small", apply.Configured, "+easily missed\n"), diffOf("data", apply.Deleted, "")}
	var objects []apply.Change
	var apps []report.Run
	for i := range 4000 {
		objects = append(objects, diffOf(fmt.Sprint("object-", i), apply.Created, lines(4)))
		apps = append(apps, dryRun("prod", fmt.Sprint("app-", i), objects[i]))
	}
	for name, c := range map[string]struct {
		runs []report.Run
		want []string
	}{
		"one large object": {
			[]report.Run{dryRun("", "web", append([]apply.Change{diffOf("large", apply.Created, lines(16_000))}, last...)...)},
			[]string{"+easily missed", "lines left out", "lines of diffs"},
		},
		"one long line": {[]report.Run{dryRun("", "web", diffOf("data", apply.Deleted, strings.Repeat("`", 100_000)))}, nil},
		"many objects":  {[]report.Run{dryRun("", "web", append(objects, last...)...)}, []string{"4000 to create", "the names of"}},
		"many apps":     {append(apps, dryRun("prod", "web", last...)), []string{"and 3961 more", "the names of"}},
	} {
		got := comment(c.runs...)
		if outsideFences(t, got); len(got) >= 60_000 {
			t.Errorf("%s: it has %d bytes", name, len(got))
		}
		for _, want := range append(c.want, "# to delete ConfigMap/shop/data") {
			if !strings.Contains(got, want) {
				t.Errorf("%s: it lacks %q", name, want)
			}
		}
	}
}

func TestTextFromTheFilesStaysInItsFence(t *testing.T) {
	const escape = " ```\n ````\n\r```\r</details>@everybody\n"
	change := diffOf("a"+escape, apply.Failed, escape+escape)
	change.Message = escape
	run := dryRun("</summary>|@everybody", "web", change)
	run.Err, run.Errors, run.Warnings = errors.New(escape), []apply.Error{{Source: escape, Err: errors.New(escape)}}, []apply.Error{{Err: errors.New(escape)}}
	if outside := outsideFences(t, comment(run)); strings.Contains(outside, "@everybody") || strings.Count(outside, "</details>") != 1 {
		t.Errorf("outside the fences is:\n%s", outside)
	}
}
