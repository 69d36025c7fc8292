package gate

import (
	"testing"

	"github.com/kubetend/tend/internal/object"
)

func TestAPasswordStaysWithItsData(t *testing.T) {
	const secret, ordinal = "Secret/shop/db", "PersistentVolumeClaim/shop/data-db-0"
	var (
		password   = left(secret, Candidate{ChartPassword: true, Release: "db"})
		unlabelled = left(secret, Candidate{ChartPassword: true})
		heldClaim  = left(claim, Candidate{Facts: Facts{Loss: "data"}})
		goingClaim = left(claim, Candidate{Facts: Facts{Loss: "data", Policy: object.PruneAlways}})
		resource   = these(left(database, Candidate{Class: Custom}))
	)
	claims := func(name, release string) Findings { return Findings{Claims: []Claim{{live(name), release}}} }
	running := func(name string, claims ...string) []object.Node {
		o := live(name)
		o.Workload = &object.Workload{Claims: claims}
		return []object.Node{o}
	}
	operated := func(claim, secretOwner string) Findings {
		f := claims(claim, "")
		f.StatefulSets, f.Passwords = []object.Node{live(stateful, database)}, []object.Node{live(secret, secretOwner)}
		return f
	}
	renamed := func(f Findings) Input {
		old, successor, workload := password, live("Secret/shop/new"), running(stateful)
		old.Secret = object.Secret{Credentials: [][32]byte{{1}}, PasswordFor: []string{"data-db-*"}}
		successor.Secret.Credentials, workload[0].Workload.Uses = [][32]byte{{2}}, []object.Key{successor.Key}
		return Input{Candidates: these(old), Findings: f, Staying: append(workload, successor)}
	}
	check(t, map[string]gateCase{
		"a held claim keeps it":         {Input: Input{Candidates: these(password, heldClaim), Findings: claims(claim, "db")}, want: "data", says: "password for the data in PersistentVolumeClaim shop/data"},
		"and a retained one":            {Input: Input{Candidates: these(password), Findings: claims(ordinal, "db"), Staying: running(web)}, want: "data"},
		"not one that goes too":         {Input: Input{Candidates: these(password, goingClaim), Findings: claims(claim, "db")}, want: "delete"},
		"nor another release's":         {Input: Input{Candidates: these(password), Findings: claims(ordinal, "blog")}, want: "delete"},
		"nor one in another namespace":  {Input: Input{Candidates: these(password), Findings: claims("PersistentVolumeClaim/blog/data", "db")}, want: "delete"},
		"nor one that is still mounted": {Input: Input{Candidates: these(password), Findings: claims(claim, "db"), Staying: running(web, "data")}, want: "delete"},
		"nor a staying StatefulSet's":   {Input: Input{Candidates: these(password), Findings: claims(ordinal, "db"), Staying: running(stateful)}, want: "delete"},
		"it can be confirmed":           {Input: Input{Candidates: these(password), Findings: claims(ordinal, "db"), Mode: PruneAll}, want: "delete"},
		"a Secret of the files goes":    {Input: Input{Candidates: these(left(secret, Candidate{Release: "db"})), Findings: claims(ordinal, "db")}, want: "delete"},
		"no labels, the set's claim":    {Input: Input{Candidates: these(unlabelled, heldClaim), Findings: claims(claim, "")}, want: "data"},
		"no labels, a stranger's claim": {Input: Input{Candidates: these(unlabelled), Findings: claims(claim, "")}, want: "delete"},

		"a renamed Secret is held":               {Input: renamed(claims(ordinal, "db")), want: "data"},
		"also if the StatefulSet owns the claim": {Input: renamed(Findings{Data: []Data{{Node: live(ordinal, stateful)}}}), want: "data"},

		"the owner of both is held":   {Input: Input{Candidates: resource, Findings: operated(ordinal, database)}, want: "data", says: "password in Secret shop/db"},
		"not of the StatefulSet only": {Input: Input{Candidates: resource, Findings: operated(ordinal, web)}, want: "delete"},
		"nor if it has left no claim": {Input: Input{Candidates: resource, Findings: operated("PersistentVolumeClaim/shop/data-db-cache-0", database)}, want: "delete"},
	})
}

func TestTheRecordOfAChartStaysWithItsClaimsAndItsSecrets(t *testing.T) {
	record := left("Secret/shop/record", Candidate{Chart: "shop/db", ChartRecord: true})
	data := func(name, chart string) Candidate {
		return left(name, Candidate{Chart: chart, Facts: Facts{Loss: "data"}})
	}
	labelled := record
	labelled.Policy = object.PruneAlways
	check(t, map[string]gateCase{
		"alone it goes":              {Input: Input{Candidates: these(record)}, want: "delete"},
		"a held claim keeps it":      {Input: Input{Candidates: these(record, data(claim, "shop/db"))}, want: "data", says: "generated values for PersistentVolumeClaim shop/data"},
		"so does a held Secret":      {Input: Input{Candidates: these(record, data("Secret/shop/db", "shop/db"))}, want: "data"},
		"not another chart's":        {Input: Input{Candidates: these(record, data(claim, "shop/cache"))}, want: "delete data"},
		"nor one of plain files":     {Input: Input{Candidates: these(record, data(claim, ""))}, want: "delete data"},
		"nor data of other kinds":    {Input: Input{Candidates: these(record, data(database, "shop/db"))}, want: "delete data"},
		"it is confirmed with them":  {Input: Input{Candidates: these(record, data(claim, "shop/db")), Mode: PruneAll}, want: "delete"},
		"or by its label":            {Input: Input{Candidates: these(labelled, data(claim, "shop/db"))}, want: "delete data"},
		"the rest of the chart goes": {Input: Input{Candidates: these(left(config, Candidate{Chart: "shop/db"}), data(claim, "shop/db"))}, want: "delete data"},
	})
}
