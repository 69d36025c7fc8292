package view

import (
	"embed"
	"html/template"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/revision"
)

//go:embed templates
var templateFiles embed.FS

// templates are parsed when the first page is shown, so that no other command pays for that.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"short": revision.Short,
		"stamp": func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	}).ParseFS(templateFiles, "templates/*.html"))
})

// A Page is one view at one time. Just one of its screens is set.
type Page struct {
	Root, Name, Title string
	// Trail leads from the overview to this page.
	Trail []Link
	// HasChanges says that there are files to compare.
	HasChanges bool
	// Loading says that something on it has yet to be read, or compared again.
	Loading bool
	// Stale says that the page may be out of date.
	Stale []Notice
	// Notices say what cannot be shown.
	Notices []Notice

	Overview *Overview
	Set      *Set
	Object   *Object
	Changes  *Changes
	// Missing says what the page was to show, and is not there.
	Missing string
}

// A Link leads to another page.
type Link struct{ Text, URL string }

// A Notice is a sentence, and since when it has held.
type Notice struct {
	Text  string
	Since time.Time
}

func (s *Site) newPage(title string) Page {
	return Page{Root: s.Root, Name: s.Name, Title: title, HasChanges: slices.ContainsFunc(s.Clusters, func(c *Cluster) bool { return c.Files != nil })}
}

func (p *Page) notice(text string) {
	if !slices.Contains(p.Notices, Notice{Text: text}) {
		p.Notices = append(p.Notices, Notice{Text: text})
	}
}

// noteStale says that what the page shows of a cluster is stale, if it is.
func (p *Page) noteStale(c *Cluster, s feeds.Staleness) {
	if s.Err != nil {
		p.Stale = append(p.Stale, Notice{c.describe("a watch", s.Err), s.Since})
	}
}

// WriteDocument writes the page as a whole HTML document.
func (p Page) WriteDocument(w io.Writer) error { return templates().ExecuteTemplate(w, "document", p) }

// Body returns the part of the document that changes.
func (p Page) Body() (string, error) {
	var b strings.Builder
	err := templates().ExecuteTemplate(&b, "body", p)
	return b.String(), err
}

// pageSize bounds the rows of a table.
const pageSize = 100

// A Listing is the search, the filters and the paging of a table.
type Listing struct {
	Search, Show string
	Filters      []Filter
	// First and Last number the rows that are shown, of Total. Before and After are empty at either end.
	First, Last, Total int
	Before, After      string
}

// A Filter is one choice of which rows to show.
type Filter struct {
	Name, URL string
	Count     int
	Chosen    bool
}

// A filter picks some rows.
type filter[T any] struct {
	name  string
	picks func(T) bool
}

// list returns the rows that a query asks for, in their order. text is what the search looks in.
func list[T any](rows []T, query url.Values, text func(T) string, filters []filter[T]) ([]T, Listing) {
	l := Listing{Search: query.Get("q"), Show: query.Get("show")}
	link := func(show string, page int) string {
		to := url.Values{"q": {l.Search}, "show": {show}, "page": {strconv.Itoa(page)}}
		maps.DeleteFunc(to, func(key string, value []string) bool { return value[0] == "" || key == "page" && page == 1 })
		return "?" + to.Encode()
	}
	if terms := strings.Fields(strings.ToLower(l.Search)); len(terms) > 0 {
		rows = collections.Filter(rows, func(row T) bool {
			within := strings.ToLower(text(row))
			return !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(within, term) })
		})
	}
	shown := rows
	l.Filters = []Filter{{"all", link("", 1), len(rows), l.Show == ""}}
	for _, f := range filters {
		count := 0
		for _, row := range rows {
			if f.picks(row) {
				count++
			}
		}
		if f.name == l.Show {
			shown = collections.Filter(rows, f.picks)
		} else if count == 0 {
			continue
		}
		l.Filters = append(l.Filters, Filter{f.name, link(f.name, 1), count, f.name == l.Show})
	}
	pages := max(1, (len(shown)+pageSize-1)/pageSize)
	page, _ := strconv.Atoi(query.Get("page")) // Anything else is the first.
	page = min(max(page, 1), pages)
	l.First, l.Last, l.Total = (page-1)*pageSize+1, min(page*pageSize, len(shown)), len(shown)
	if page > 1 {
		l.Before = link(l.Show, page-1)
	}
	if page < pages {
		l.After = link(l.Show, page+1)
	}
	return shown[l.First-1 : l.Last], l
}
