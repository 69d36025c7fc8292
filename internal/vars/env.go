package vars

import (
	"fmt"
	"strings"
)

// Env fills in the values of a file of NAME=VALUE lines, as kustomize reads one.
func (s Set) Env(content []byte, mode Mode) ([]byte, error) {
	return s.fill(content, mode, (*filler).env)
}

func (f *filler) env(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		name, value, ok := strings.Cut(line, "=")
		if ok && !strings.HasPrefix(strings.TrimSpace(name), "#") {
			line = name + "=" + f.expand(value, f.oneLine)
		}
		b.WriteString(line)
	}
	return b.String()
}

func (f *filler) oneLine(r reference) string {
	value := f.value(r)
	if strings.ContainsAny(value.Text, "\r\n") {
		f.Add(r.line, fmt.Errorf("the variable %s has a line break, which an env file cannot hold; use it in a literal of the generator", r.name))
	}
	return f.text(value)
}
