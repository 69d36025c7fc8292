package view

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

func TestAListIsSearchedFilteredAndPaged(t *testing.T) {
	var rows []string
	for i := range 250 {
		rows = append(rows, fmt.Sprintf("App-%03d", i))
	}
	filters := []filter[string]{
		{"tens", func(row string) bool { return strings.HasSuffix(row, "0") }},
		{"none", func(string) bool { return false }},
	}
	for query, want := range map[string]string{
		"":                 "[App-000 App-099] of 250, all 250 tens 25,  ?page=2",
		"page=2":           "[App-100 App-199] of 250, all 250 tens 25, ? ?page=3",
		"page=9":           "[App-200 App-249] of 250, all 250 tens 25, ?page=2 ",
		"page=-1":          "[App-000 App-099] of 250, all 250 tens 25,  ?page=2",
		"q=-01+app":        "[App-010 App-019] of 10, all 10 tens 1,  ",
		"q=p-1&show=tens":  "[App-100 App-190] of 10, all 100 tens 10,  ",
		"show=none":        "[] of 0, all 250 tens 25 none 0,  ",
		"q=absent&page=99": "[] of 0, all 0,  ",
	} {
		values, err := url.ParseQuery(query)
		if err != nil {
			t.Fatal(err)
		}
		shown, l := list(rows, values, func(row string) string { return row }, filters)
		var ends, counts []string
		if len(shown) > 0 {
			ends = []string{shown[0], shown[len(shown)-1]}
		}
		for _, f := range l.Filters {
			counts = append(counts, fmt.Sprint(f.Name, " ", f.Count))
		}
		if got := fmt.Sprintf("%v of %d, %s, %s %s", ends, l.Total, strings.Join(counts, " "), l.Before, l.After); got != want {
			t.Errorf("?%s: got %q, want %q", query, got, want)
		}
	}
}
