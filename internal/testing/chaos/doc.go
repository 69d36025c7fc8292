// Package chaos is the fault campaign. It has only tests.
//
// There are three lanes, which share a cluster and run side by side: one for sync,
// one for an operator, and one for the sync of a project in a git repository.
// A lane has two replicas, each a process behind a proxy
// of its own; a churn, which changes what is declared and meddles with the
// objects; and a judge, which shares no code with tend. The lane of sync also has
// a neighbour: a second set, to and from which files move.
//
// A lane plays rounds. In each, up to three faults strike together while the churn
// goes on. Each is lifted once it has touched traffic. Then the churn pauses, and
// the cluster has to converge. Now and then the lane is watched at rest.
//
// A second campaign has a cluster of its own: three replicas of an operator with shards,
// which keeps an entry for each parent in an outside service.
//
// By default each kind of fault strikes once. A campaign is
//
//	go test ./internal/testing/chaos -run TestCampaign -v -timeout 2h -faults 1000 -seed 1
//
// The seed fixes the rounds and the dice. It cannot fix the timing, so a run is
// not repeated exactly; -logs DIR keeps what is needed to study one.
package chaos
