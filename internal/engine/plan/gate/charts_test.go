package gate

import (
	"testing"

	"github.com/kubetend/tend/internal/object"
)

func TestAChartWithDeleteHooksGoesAsAWhole(t *testing.T) {
	const chart, name = "shop/app", "Secret/shop/tend.shop.shop.app"
	of := func(name string, like Candidate) Candidate {
		like.Chart = chart
		return left(name, like)
	}
	var (
		confirm     = Facts{Policy: object.PruneConfirm}
		record      = of(name, Candidate{ChartRecord: true, DeleteHooks: true})
		plainRecord = of(name, Candidate{ChartRecord: true})
		settings    = of(config, Candidate{})
		workload    = of(web, Candidate{Class: Controller})
		guarded     = of(web, Candidate{Class: Controller, Facts: confirm})
		data        = of(claim, Candidate{Facts: Facts{Loss: "its data"}})
		hook        = of("Job.batch/shop/seed", Candidate{Class: Controller, Hook: true})
		guardedHook = of("Job.batch/shop/seed", Candidate{Class: Controller, Hook: true, Facts: confirm})
	)
	check(t, map[string]gateCase{
		"it goes":                        {Input: Input{Candidates: these(workload, settings, record)}, want: "delete"},
		"not while its workload is held": {Input: Input{Candidates: these(guarded, settings, record)}, want: "data", says: "as long as Deployment shop/web"},
		"until that is confirmed":        {Input: Input{Candidates: these(guarded, settings, record), Mode: PruneAll}, want: "delete"},
		"nor while its database is":      {Input: Input{Candidates: these(of(database, Candidate{Class: Custom, Facts: Facts{Loss: "data"}}), workload, record)}, want: "data"},
		"nor while anything is paused":   {Input: Input{Candidates: these(of(config, Candidate{Facts: Facts{Paused: true}}), workload, record)}, want: "leave"},
		"nor with a mistyped label":      {Input: Input{Candidates: these(of(config, Candidate{Facts: Facts{Policy: "nevr"}}), workload, record)}, want: "label"},
		"nor if the Chart is guarded":    {Input: Input{Candidates: these(of(name, Candidate{ChartRecord: true, DeleteHooks: true, Facts: confirm}), settings)}, want: "data"},
		"nor while only hooks would go":  {Input: Input{Candidates: these(of(config, Candidate{Facts: confirm}), hook, record)}, want: "data"},
		"a claim keeps only the record":  {Input: Input{Candidates: these(data, record, workload)}, want: "data delete", says: "generated values"},
		"a hook keeps nothing":           {Input: Input{Candidates: these(guardedHook, workload, record)}, want: "data delete"},
		"other objects go":               {Input: Input{Candidates: these(guarded, record, left(config, Candidate{}))}, want: "data delete"},
		"without hooks, each by itself":  {Input: Input{Candidates: these(guarded, settings, plainRecord)}, want: "data delete"},
		"an earlier approval is no use":  {Input: Input{Candidates: these(workload, record, of(config, Candidate{History: History{Approval: Allowed}})), Cut: true}, want: "cut"},
	})
}

func TestWhatIsReadAsAChartIsReleasedByEveryRule(t *testing.T) {
	converted := these(left("HelmRelease.helm.toolkit.fluxcd.io/shop/db", Candidate{Converted: true, Facts: Facts{Source: "a", Loss: "its release"}}))
	check(t, map[string]gateCase{
		"beside an error":  {Input: Input{Candidates: converted, Unread: true, Broken: []string{"a"}}, want: "release"},
		"with pruning off": {Input: Input{Candidates: converted, Mode: PruneNone}, want: "release"},
		"from other paths": {Input: Input{Candidates: converted, Doubts: Doubts{NewRoots: true}}, want: "release"},
		"with all pruned":  {Input: Input{Candidates: converted, Mode: PruneAll}, want: "release"},
	})
}
