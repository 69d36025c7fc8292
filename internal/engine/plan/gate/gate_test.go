package gate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/object"
)

func key(text string) object.Key {
	k, err := object.ParseKey(text)
	if err != nil {
		panic(err)
	}
	return k
}

// live returns an object whose UID is its name as written.
func live(name string, owners ...string) object.Node {
	o := object.Node{Key: key(name), UID: types.UID(name)}
	for _, owner := range owners {
		o.Owners = append(o.Owners, object.OwnerRef{GroupKind: key(owner).GroupKind, Name: key(owner).Name, UID: types.UID(owner)})
	}
	return o
}

// left returns a candidate with the other fields of like.
func left(name string, like Candidate) Candidate {
	o := live(name)
	o.Owners = like.Owners
	like.Node = o
	return like
}

func these(all ...Candidate) []Candidate { return all }

func one(f Facts) []Candidate { return these(left(config, Candidate{Facts: f})) }

func several(n int, like Candidate) (all []Candidate) {
	for i := range n {
		all = append(all, left(fmt.Sprint("ConfigMap/shop/c", i), like))
	}
	return all
}

const (
	config   = "ConfigMap/shop/config"
	claim    = "PersistentVolumeClaim/shop/data"
	database = "Database.example.com/shop/db"
	stateful = "StatefulSet.apps/shop/db"
	web      = "Deployment.apps/shop/web"
)

// A gateCase wants each run of like decisions once, and a text among the reasons.
type gateCase struct {
	Input
	want, says string
}

func check(t *testing.T, cases map[string]gateCase) {
	t.Helper()
	actions := map[Action]string{Leave: "leave", Await: "await", Release: "release", Withdraw: "withdraw", HandOver: "hand-over", Delete: "delete"}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			c.Declared++
			decisions, _ := c.Decide()
			var got, reasons []string
			for _, d := range decisions {
				got, reasons = append(got, actions[d.Action]+string(d.Hold)), append(reasons, d.Reason)
			}
			if got := strings.Join(slices.Compact(got), " "); got != c.want {
				t.Errorf("got %q, want %q: %q", got, c.want, reasons)
			}
			if !strings.Contains(strings.Join(reasons, "\n"), c.says) {
				t.Errorf("want %q in %q", c.says, reasons)
			}
		})
	}
}

func TestTheRulesOfDeleting(t *testing.T) {
	var (
		plain, data = one(Facts{}), Facts{Loss: "its data"}
		delayed     = Candidate{Delayed: true}
		namespace   = left("Namespace/shop", Candidate{Facts: Facts{Loss: "all"}})
		shop, blog  = sets.New("shop"), sets.New("blog")
		named       = several(1, Candidate{Named: true})
		newRoots    = Doubts{NewRoots: true}
	)
	check(t, map[string]gateCase{
		"what has left goes":          {Input: Input{Candidates: plain}, want: "delete"},
		"not if a file is unread":     {Input: Input{Candidates: plain, Unread: true, Mode: PruneAll}, want: "errors"},
		"nor is it released then":     {Input: Input{Candidates: one(Facts{Policy: object.PruneNever}), Unread: true}, want: "errors"},
		"not of a broken file":        {Input: Input{Candidates: one(Facts{Source: "a"}), Broken: []string{"a"}, Kept: []string{"a"}}, want: "errors"},
		"not if an object is invalid": {Input: Input{Candidates: plain, Invalid: blog, Mode: PruneAll}, want: "failed"},
		"not if an object failed":     {Input: Input{Candidates: plain, Failed: blog}, want: "failed", says: "tend prune SET OBJECT"},
		"unless it is named":          {Input: Input{Candidates: named, Failed: shop, Invalid: shop}, want: "delete"},
		"and all could be read":       {Input: Input{Candidates: named, Unread: true}, want: "errors"},
		"not while an object waits":   {Input: Input{Candidates: plain, Waiting: blog}, want: "unfinished"},
		"not with pruning off":        {Input: Input{Candidates: one(Facts{Policy: object.PruneAlways}), Mode: PruneNone}, want: "off"},
		"not if paused":               {Input: Input{Candidates: one(Facts{Paused: true}), Mode: PruneAll}, want: "leave"},
		"not twice":                   {Input: Input{Candidates: several(1, Candidate{Terminating: true})}, want: "await"},
		"not of a kept directory":     {Input: Input{Candidates: one(Facts{Source: "a/b.yaml"}), Kept: []string{"a"}}, want: "leave"},
		"but of a like-named one":     {Input: Input{Candidates: one(Facts{Source: "ab/c.yaml"}), Kept: []string{"a"}}, want: "delete"},
		"kept, having gained a root":  {Input: Input{Candidates: one(Facts{Source: "b.yaml"}), Kept: []string{"root/b.yaml"}, Doubts: newRoots, Mode: PruneAll}, want: "leave"},
		"kept, having lost a root":    {Input: Input{Candidates: one(Facts{Source: "root/b.yaml"}), Kept: []string{"b.yaml"}, Doubts: newRoots, Mode: PruneAll}, want: "leave"},

		"never means release":       {Input: Input{Candidates: one(Facts{Policy: object.PruneNever, Loss: "data"})}, want: "release"},
		"the permanent is released": {Input: Input{Candidates: one(Facts{Permanent: true, Loss: "all", Policy: object.PruneConfirm})}, want: "release"},
		"an unknown policy holds":   {Input: Input{Candidates: one(Facts{Policy: "nevr"}), Mode: PruneAll}, want: "label"},
		"data is held":              {Input: Input{Candidates: one(data)}, want: "data", says: "its data would go with it; confirm"},
		"unless all is pruned":      {Input: Input{Candidates: one(data), Mode: PruneAll}, want: "delete"},
		"or it says always":         {Input: Input{Candidates: one(Facts{Loss: "data", Policy: object.PruneAlways})}, want: "delete"},
		"naming it does not do":     {Input: Input{Candidates: several(1, Candidate{Facts: data, Named: true})}, want: "data"},
		"confirm holds anything":    {Input: Input{Candidates: one(Facts{Policy: object.PruneConfirm})}, want: "data", says: "once that is confirmed"},
		"until it is confirmed":     {Input: Input{Candidates: one(Facts{Policy: object.PruneConfirm}), Mode: PruneAll}, want: "delete"},

		"an empty input holds":       {Input: Input{Candidates: plain, Declared: -1}, want: "empty"},
		"other roots hold":           {Input: Input{Candidates: one(Facts{Policy: object.PruneAlways}), Doubts: newRoots}, want: "roots"},
		"a cut stream holds":         {Input: Input{Candidates: plain, Cut: true}, want: "cut"},
		"ten of ten go":              {Input: Input{Candidates: several(10, Candidate{}), Members: 10}, want: "delete"},
		"eleven of 21 are held":      {Input: Input{Candidates: several(11, Candidate{}), Members: 21}, want: "bulk"},
		"eleven of 22 go":            {Input: Input{Candidates: several(11, Candidate{}), Members: 22}, want: "delete"},
		"not if the set has grown":   {Input: Input{Candidates: several(11, Candidate{}), Members: 50, Doubts: Doubts{Size: 11}}, want: "bulk"},
		"held deletes count to bulk": {Input: Input{Candidates: append(several(10, Candidate{}), namespace), Members: 11}, want: "bulk data"},
		"delayed ones too":           {Input: Input{Candidates: several(11, delayed), Members: 11}, want: "bulk"},
		"tombstones do not":          {Input: Input{Candidates: several(11, Candidate{Tombstone: true}), Members: 11}, want: "delete"},
		"the delay binds all":        {Input: Input{Candidates: several(1, delayed), Mode: PruneAll}, want: "delay"},

		"a command is not doubted":       {Input: Input{Purpose: Command, Candidates: several(11, Candidate{}), Declared: -1}, want: "delete"},
		"but keeps data":                 {Input: Input{Purpose: Command, Candidates: one(data)}, want: "data"},
		"a parent is not doubted":        {Input: Input{Purpose: LeftParent, Candidates: several(11, Candidate{}), Declared: -1}, want: "delete"},
		"and is told of the label":       {Input: Input{Purpose: LeftParent, Candidates: one(data)}, want: "data", says: "prune: always allows that"},
		"a child's failure holds nearby": {Input: Input{Purpose: LeftParent, Candidates: plain, Failed: shop}, want: "failed"},
		"and not elsewhere":              {Input: Input{Purpose: LeftParent, Candidates: plain, Failed: blog, Invalid: blog, Waiting: blog}, want: "delete"},
		"a replace is no pruning":        {Input: Input{Purpose: Replace, Candidates: plain, Mode: PruneNone, Declared: -1}, want: "delete"},
		"but keeps data all the same":    {Input: Input{Purpose: Replace, Candidates: one(data), Mode: PruneNone}, want: "data", says: "takes its data with it"},
	})
}

func TestWhatOthersHaveAPartInIsNeverDeleted(t *testing.T) {
	var (
		shared, wanted = Facts{Shared: true, Loss: "its pods"}, Candidate{Wanted: true, Facts: Facts{Loss: "data", Policy: object.PruneNever}}
		namespace      = left("Namespace/shop", Candidate{})
		shop           = sets.New("shop")
	)
	check(t, map[string]gateCase{
		"only ours goes":             {Input: Input{Candidates: one(shared)}, want: "withdraw"},
		"even if all is pruned":      {Input: Input{Candidates: one(shared), Mode: PruneAll}, want: "withdraw"},
		"nothing, if it says never":  {Input: Input{Candidates: one(Facts{Shared: true, Policy: object.PruneNever})}, want: "release"},
		"nothing, under doubt":       {Input: Input{Candidates: one(shared), Cut: true}, want: "cut"},
		"the shared keeps its home":  {Input: Input{Candidates: append(one(shared), namespace)}, want: "withdraw needed"},
		"the wanted is handed over":  {Input: Input{Candidates: several(11, wanted), Declared: -1, Mode: PruneNone}, want: "hand-over"},
		"whatever fails or waits":    {Input: Input{Candidates: several(1, wanted), Failed: shop, Waiting: shop}, want: "hand-over"},
		"but not by a faulty input":  {Input: Input{Candidates: several(1, wanted), Invalid: shop}, want: "failed"},
		"nor before the delay":       {Input: Input{Candidates: several(1, Candidate{Wanted: true, Delayed: true})}, want: "delay"},
		"and it keeps its home, too": {Input: Input{Candidates: append(several(1, wanted), namespace)}, want: "hand-over needed"},
	})
}

func TestNothingIsDeletedFromUnderWhatStays(t *testing.T) {
	var (
		namespace = left("Namespace/shop", Candidate{Facts: Facts{Loss: "all"}})
		crd       = left("CustomResourceDefinition.apiextensions.k8s.io/d", Candidate{Defines: key(database).GroupKind})
		with      = func(first []Candidate) Input { return Input{Candidates: append(first, namespace), Mode: PruneAll} }
		token     = object.Node{Key: key("Secret/shop/token"), BoundTo: key(config)}
		between   = Findings{Owners: []object.Node{live(stateful, config)}}
	)
	check(t, map[string]gateCase{
		"a Namespace goes with its own": {Input: with(one(Facts{})), want: "delete"},
		"not from under the declared":   {Input: Input{Candidates: these(namespace), Mode: PruneAll, Staying: []object.Node{live(web)}}, want: "needed", says: "Deployment shop/web stays"},
		"which outlasts a confirmation": {Input: Input{Candidates: these(namespace), Staying: []object.Node{live(web)}}, want: "needed"},
		"nor the paused":                {Input: with(one(Facts{Paused: true})), want: "leave needed"},
		"nor the released":              {Input: with(one(Facts{Policy: object.PruneNever})), want: "release needed"},
		"nor the delayed":               {Input: with(several(1, Candidate{Delayed: true})), want: "delay needed"},
		"nor the held":                  {Input: Input{Candidates: append(one(Facts{Loss: "data"}), left("Namespace/shop", Candidate{}))}, want: "data needed"},
		"be it delayed or not":          {Input: Input{Candidates: append(one(Facts{Paused: true}), left("Namespace/shop", Candidate{Delayed: true}))}, want: "leave needed"},
		"nor the unknown":               {Input: Input{Candidates: these(namespace, crd), Mode: PruneAll, UnknownKinds: []schema.GroupKind{{Kind: "X"}}}, want: "needed delete"},
		"a CRD stays for its objects":   {Input: Input{Candidates: these(crd), Staying: []object.Node{live(database)}}, want: "needed"},
		"and for its unknown ones":      {Input: Input{Candidates: these(crd), UnknownKinds: []schema.GroupKind{crd.Defines}}, want: "needed"},
		"an owner stays":                {Input: Input{Candidates: one(Facts{}), Staying: []object.Node{live(web, config)}}, want: "needed"},
		"and an owner's owner":          {Input: Input{Candidates: one(Facts{}), Staying: []object.Node{live(web, stateful)}, Findings: between}, want: "needed"},
		"also from a replace":           {Input: Input{Purpose: Replace, Mode: PruneAll, Candidates: one(Facts{}), Staying: []object.Node{live(claim, config)}}, want: "needed"},
		"unless that orphans":           {Input: Input{Purpose: Replace, Orphans: true, Candidates: one(Facts{}), Staying: []object.Node{live(claim, config)}}, want: "delete"},
		"what it is bound to stays":     {Input: Input{Candidates: one(Facts{}), Staying: []object.Node{token}}, want: "needed"},
	})
}

func TestAnOwnerOfDataIsUnderRule2(t *testing.T) {
	var (
		db     = these(left(database, Candidate{Class: Custom}))
		always = these(left(database, Candidate{Class: Custom, Facts: Facts{Policy: object.PruneAlways}}))
		chain  = func(data object.Node, owners ...object.Node) Findings {
			return Findings{Data: []Data{{Node: data}}, Owners: owners}
		}
		direct = chain(live(claim, database))
		never  = Findings{Data: []Data{{Node: live(claim, database), Never: true}}}
		unseen = func(namespace string) Findings { return Findings{Unseen: map[string]string{namespace: "no right"}} }
	)
	const pod = "Pod/shop/db-0"
	check(t, map[string]gateCase{
		"one that owns nothing goes":  {Input: Input{Candidates: db, Findings: chain(live(claim, web))}, want: "delete"},
		"directly":                    {Input: Input{Candidates: db, Findings: direct}, want: "data", says: "PersistentVolumeClaim shop/data would go with it"},
		"of any kind":                 {Input: Input{Candidates: one(Facts{}), Findings: chain(live(claim, config))}, want: "data"},
		"through others":              {Input: Input{Candidates: db, Findings: chain(live(claim, stateful), live(stateful, web), live(web, database))}, want: "data"},
		"through another candidate":   {Input: Input{Candidates: append(these(left(stateful, Candidate{Node: live(stateful, database)})), db...), Findings: chain(live(claim, stateful))}, want: "data"},
		"not through a pod":           {Input: Input{Candidates: db, Findings: chain(live(claim, pod), live(pod, database))}, want: "delete"},
		"nor as a pod":                {Input: Input{Candidates: these(left(pod, Candidate{})), Findings: chain(live(claim, pod))}, want: "delete"},
		"a cycle ends":                {Input: Input{Candidates: db, Findings: chain(live(claim, web), live(web, stateful), live(stateful, web))}, want: "delete"},
		"several are counted":         {Input: Input{Candidates: db, Findings: Findings{Data: append(direct.Data, Data{Node: live(claim+"2", database)})}}, want: "data", says: "shop/data and 1 more"},
		"always lifts it":             {Input: Input{Candidates: always, Findings: direct}, want: "delete"},
		"and so does pruning all":     {Input: Input{Candidates: db, Findings: direct, Mode: PruneAll}, want: "delete"},
		"neither, if that says never": {Input: Input{Candidates: always, Findings: never, Mode: PruneAll}, want: "needed"},
		"a replace is held":           {Input: Input{Purpose: Replace, Candidates: db, Findings: direct}, want: "data", says: "takes PersistentVolumeClaim shop/data with it"},
		"unless it orphans":           {Input: Input{Purpose: Replace, Candidates: db, Findings: direct, Orphans: true}, want: "delete"},
		"the delay does not hide it":  {Input: Input{Candidates: these(left(database, Candidate{Delayed: true})), Findings: direct}, want: "data"},
		"it keeps its Namespace":      {Input: Input{Candidates: append(db, left("Namespace/shop", Candidate{})), Findings: direct}, want: "data needed"},

		"unseen, a custom one is held": {Input: Input{Candidates: db, Findings: unseen("shop")}, want: "data", says: "no right"},
		"and no other":                 {Input: Input{Candidates: one(Facts{}), Findings: unseen("shop")}, want: "delete"},
		"nor one elsewhere":            {Input: Input{Candidates: db, Findings: unseen("")}, want: "delete"},
		"nor one that says always":     {Input: Input{Candidates: always, Findings: unseen("shop")}, want: "delete"},
		"but a cluster-scoped one":     {Input: Input{Candidates: these(left("Tenant.example.com/t", Candidate{Class: Custom})), Findings: unseen("shop")}, want: "data"},
	})
}

func TestWhatWorkloadsUseStays(t *testing.T) {
	var (
		plain, uses = one(Facts{}), []object.Key{key(config)}
		workload    = func(w object.Workload) []object.Node { return []object.Node{{Key: key(web), UID: web, Workload: &w}} }
		naming      = workload(object.Workload{Uses: uses})
		selecting   = workload(object.Workload{Selector: labels.SelectorFromSet(labels.Set{"app": "web"})})
		pod         = func(app string) Findings {
			return Findings{Pods: []Pod{{Namespace: "shop", Labels: labels.Set{"app": app}, Uses: uses}}}
		}
		owned   = Findings{Pods: []Pod{{Namespace: "shop", Owners: live(config, stateful).Owners, Uses: uses}}, Owners: []object.Node{live(stateful, database)}}
		unseen  = Findings{PodsUnseen: sets.New("shop")}
		leaving = func(f Facts) []Candidate { return append(these(Candidate{Node: naming[0], Facts: f}), plain...) }
	)
	check(t, map[string]gateCase{
		"while one names it":             {Input: Input{Candidates: plain, Staying: naming, Mode: PruneAll}, want: "in-use", says: "Deployment shop/web still names it"},
		"while its pods do":              {Input: Input{Candidates: plain, Staying: selecting, Findings: pod("web")}, want: "in-use"},
		"or those of a custom resource":  {Input: Input{Candidates: plain, Staying: []object.Node{live(database)}, Findings: owned}, want: "in-use"},
		"not for another's pods":         {Input: Input{Candidates: plain, Staying: selecting, Findings: pod("other")}, want: "delete"},
		"unseen, while it rolls":         {Input: Input{Candidates: plain, Staying: workload(object.Workload{Rolling: true}), Findings: unseen}, want: "in-use"},
		"and not afterwards":             {Input: Input{Candidates: plain, Staying: selecting, Findings: unseen}, want: "delete"},
		"unless the list may yet work":   {Input: Input{Candidates: plain, Staying: selecting, Findings: Findings{PodsPending: sets.New("shop")}}, want: "in-use"},
		"seen, a rollout is no reason":   {Input: Input{Candidates: plain, Staying: workload(object.Workload{Rolling: true})}, want: "delete"},
		"it goes with its workload":      {Input: Input{Candidates: leaving(Facts{})}, want: "delete"},
		"and stays with one that's held": {Input: Input{Candidates: leaving(Facts{Loss: "claims"})}, want: "data in-use"},
		"rule 2 comes first":             {Input: Input{Candidates: one(Facts{Loss: "a password"}), Staying: naming}, want: "data"},
		"a replace brings it back":       {Input: Input{Purpose: Replace, Candidates: plain, Staying: naming}, want: "delete"},
	})
}

func TestAControllerStaysUntilItsResourcesAreGone(t *testing.T) {
	var (
		dying    = left(database, Candidate{Class: Custom, Finalizers: true, Terminating: true})
		going    = left(database, Candidate{Class: Custom, Finalizers: true})
		held     = left(database, Candidate{Class: Custom, Finalizers: true, Facts: Facts{Policy: object.PruneConfirm}})
		operator = left(web, Candidate{Class: Controller})
		account  = left("ServiceAccount/shop/operator", Candidate{})
		role     = left("Role.rbac.authorization.k8s.io/shop/r", Candidate{Grants: []string{"example.com"}})
		other    = left("Widget.example.com/shop/w", Candidate{Class: Custom})
	)
	check(t, map[string]gateCase{
		"with its rights":                {Input: Input{Candidates: these(dying, operator, account), Mode: PruneAll}, want: "await finalizing", says: "Database shop/db is gone"},
		"other resources go":             {Input: Input{Candidates: these(dying, other, operator)}, want: "await delete finalizing"},
		"with no workload, all goes":     {Input: Input{Candidates: these(dying, account)}, want: "await delete"},
		"the plan is for all to go":      {Input: Input{Candidates: these(going, operator, role)}, want: "delete"},
		"the collector needs none":       {Input: Input{Candidates: these(left(database, Candidate{Class: Custom, Terminating: true}), operator)}, want: "await delete"},
		"a held one keeps its operator":  {Input: Input{Candidates: these(held, operator, role)}, want: "data finalizing"},
		"and not an unrelated workload":  {Input: Input{Candidates: these(held, operator, account)}, want: "data delete"},
		"naming the workload lets it go": {Input: Input{Candidates: these(dying, left(web, Candidate{Class: Controller, Named: true}))}, want: "await delete"},
	})
}

func TestOnlyADeleteThatNothingElseHoldsCallsForALookup(t *testing.T) {
	g := Input{Declared: 1, Staying: []object.Node{live(web, "Secret/shop/owner")}, Candidates: these(
		left(config, Candidate{}), left(database, Candidate{Delayed: true}),
		left(claim, Candidate{Facts: Facts{Loss: "data"}}), left("Secret/shop/owner", Candidate{}),
		left("Secret/shop/kept", Candidate{Facts: Facts{Policy: object.PruneNever}}), left("Job.batch/shop/ran", Candidate{Tombstone: true}),
	)}
	decisions, _ := g.Decide()
	for i, d := range decisions {
		if d.Provisional != (i < 2) {
			t.Errorf("%s: provisional is %t", g.Candidates[i].Key, d.Provisional)
		}
	}
}
