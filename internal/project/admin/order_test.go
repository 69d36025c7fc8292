package admin

import (
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/project/record"
)

func TestDependantsAreLowerThanWhatTheyComeAfter(t *testing.T) {
	for name, tt := range map[string]struct {
		// Each app is its name, and then those that it comes after.
		apps []string
		want []int
	}{
		"no edges":                {[]string{"a", "b"}, []int{0, 0}},
		"a diamond":               {[]string{"a", "b a", "c a", "d b c"}, []int{2, 1, 1, 0}},
		"the longest chain":       {[]string{"a", "b a", "c a b"}, []int{2, 1, 0}},
		"an app that is gone":     {[]string{"a gone"}, []int{0}},
		"a cycle of former edges": {[]string{"a b", "b a"}, []int{1, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			var apps []record.App
			for _, text := range tt.apps {
				names := strings.Fields(text)
				apps = append(apps, record.App{Name: names[0], After: names[1:]})
			}
			var got []int
			for heights := graphOf(apps).heights(apps); len(got) < len(apps); {
				got = append(got, heights[apps[len(got)].Set()])
			}
			if !slices.Equal(got, tt.want) {
				t.Errorf("got %v, want %v", got, tt.want)
			}
		})
	}
}
