package apply_test

import (
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMemberThatIsNowReadAsAChartIsReleasedWhateverItsLabel(t *testing.T) {
	s := newSet(t)
	stays := settest.ConfigMap("stays", "1")
	s.install(stays, settest.ConfigMap("converted", "1", "labels: {kubetend.io/prune: always}"), settest.ConfigMap("gone", "1"))
	uid := s.uid("ConfigMap/converted")

	s.Write("app.yaml", stays)
	in := s.Input()
	reading := origin.Sealed(in.Origin).Open()
	reading.Converted = []object.Key{{GroupKind: object.CoreKind("ConfigMap"), Name: "converted"}}
	in.Origin = apply.Origin(origin.Seal(reading))
	s.result(apply.Apply(t.Context(), s.Client, s.Set, in, pruneAll())).ok().want("skipped ConfigMap/converted", "deleted ConfigMap/gone")
	s.apply(pruneAll()).ok().want()
	s.wantSame("ConfigMap/converted", uid)
}
