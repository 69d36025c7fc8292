package contender

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type key struct{ namespace, name string }

// timeGets reads by name, in a random order that is the same for both contenders.
func timeGets(s subject, op Op) (float64, error) {
	const often = 100
	private := op != GetShared
	var keys []key
	if err := s.list(false, func(o metav1.Object) { keys = append(keys, key{o.GetNamespace(), o.GetName()}) }); err != nil {
		return 0, err
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.name, b.name)) })
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	if op == GetOften {
		keys = keys[:min(often, len(keys))]
	}

	return timeReads(func(use func(metav1.Object)) error {
		for _, k := range keys {
			o, err := s.get(k, private)
			if err != nil {
				return err
			}
			use(o)
		}
		return nil
	})
}

func timeLists(s subject, private bool) (float64, error) {
	return timeReads(func(use func(metav1.Object)) error { return s.list(private, use) })
}

// timeReads repeats a pass for half a second, long enough to pay for its garbage,
// and returns the nanoseconds of CPU for each object.
func timeReads(pass func(use func(metav1.Object)) error) (float64, error) {
	collect()
	before, err := measure()
	if err != nil {
		return 0, err
	}
	var objects int
	for time.Since(before.at) < time.Second/2 {
		if err := pass(func(metav1.Object) { objects++ }); err != nil {
			return 0, err
		}
	}
	after, err := measure()
	return float64(after.cpu-before.cpu) / float64(objects), err
}
