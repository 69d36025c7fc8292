package daemon

import (
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/lease"
)

// exported returns a sample of every series.
func exported(t *testing.T) []string {
	s := newSubject(t, nil, Options{})
	s.Loop("a").Watch("Secret", nil)
	s.Polls(lease.New(nil, "shop", "lock")).Note(nil)
	s.metrics.observe(conn.Attempt{Verb: http.MethodGet, Code: http.StatusOK})
	return s.scrape()
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

type alertRule struct{ Alert, Expr string }

func exampleAlerts(t *testing.T) []alertRule {
	var file struct {
		Groups []struct{ Rules []alertRule }
	}
	if err := yaml.Unmarshal(read(t, "../../examples/alerts.yaml"), &file); err != nil || len(file.Groups) != 1 {
		t.Fatalf("got %d groups of rules, want 1: %v", len(file.Groups), err)
	}
	return file.Groups[0].Rules
}

// The usual scrape config puts all pods in one job, so one set's leader would
// hide that another has none.
func TestExampleAlertsKeepTheSetsOfOneJobApart(t *testing.T) {
	aggregation := regexp.MustCompile(`\b(?:sum|max|min|avg|count)\b\s*(?:by \((.*?)\))?`)
	for _, rule := range exampleAlerts(t) {
		for _, m := range aggregation.FindAllStringSubmatch(rule.Expr, -1) {
			if !slices.Contains(strings.Split(m[1], ", "), "set") {
				t.Errorf("%s has %q, which mixes sets", rule.Alert, m[0])
			}
		}
	}
}

func TestExampleAlertsNameOnlySeriesThatAreExported(t *testing.T) {
	samples := exported(t)
	want := func(alert, name, label string) {
		pattern := regexp.MustCompile(`^` + name + `\b.*` + label)
		if !slices.ContainsFunc(samples, pattern.MatchString) {
			t.Errorf("%s needs %s %s, which is not exported", alert, name, label)
		}
	}
	selector, matcher := regexp.MustCompile(`(tend_\w+)(\{.*?\})?`), regexp.MustCompile(`(\w+)=~?"(.*?)"`)
	for _, rule := range exampleAlerts(t) {
		selectors := selector.FindAllStringSubmatch(rule.Expr, -1)
		if len(selectors) == 0 {
			t.Errorf("%s names no metric of tend", rule.Alert)
		}
		for _, s := range selectors {
			want(rule.Alert, s[1], "")
			for _, m := range matcher.FindAllStringSubmatch(s[2], -1) {
				for value := range strings.SplitSeq(m[2], "|") {
					want(rule.Alert, s[1], `\b`+m[1]+`="`+value+`"`)
				}
			}
		}
	}
}

func TestAnExampleAlertGoesByTheAgeOfTheLastFetch(t *testing.T) {
	if !slices.ContainsFunc(exampleAlerts(t), func(r alertRule) bool {
		return strings.Contains(r.Expr, "time() - tend_source_fetched_timestamp_seconds")
	}) {
		t.Error("none does")
	}
}

func TestDocsListJustTheMetricsThatAreExported(t *testing.T) {
	names := func(pattern, text string) (names []string) {
		for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			names = append(names, m[1])
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	documented := names("(?m)^\\| `(tend_\\w+)`", string(read(t, "../../docs/running.md")))
	served := names(`(?m)^(tend_\w+?)(_bucket|_sum|_count)?[ {]`, strings.Join(exported(t), "\n"))
	if !slices.Equal(documented, served) {
		t.Errorf("the docs have %q, and /metrics has %q", documented, served)
	}
}
