package objfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/yamldoc"
)

// separator is where Helm divides the output of a template. Text may follow it on its line.
var separator = regexp.MustCompile(`(?m)^---[ \t]*`)

// ParseRendered is [Parse] for what one template of a chart has given. As in Helm, the last of two
// equal keys counts: duplicates are their lines. All hooks are among the objects.
func ParseRendered(source string, content []byte) (_ File, duplicates []int) {
	c, line := collector{Faults: &yamldoc.Faults{Source: source}, ofChart: true}, 0
	meter := yamldoc.Meter{}
	if err := meter.Charge(yamldoc.Cost{Size: len(content)}); err != nil || len(content) > disk.MaxFileSize {
		c.Stop(0, fmt.Errorf("it is larger than the limit of %d MiB", disk.MaxFileSize>>20))
		return File{Source: source, Errors: c.Errors}, nil
	}
	for _, text := range separator.Split(string(content), -1) {
		// Helm takes off the blanks at the start of a document, and adds a newline, which a block scalar keeps.
		trimmed, known := strings.TrimLeft(text, " \t\r\n"), len(c.Errors)
		line += strings.Count(text[:len(text)-len(trimmed)], "\n")
		c.Duplicate = func(at int) { duplicates = append(duplicates, line+at) }
		for document := range meter.Documents([]byte(trimmed+"\n"), c.Faults) {
			c.collect(document)
		}
		for i := known; i < len(c.Errors); i++ {
			c.Errors[i].Line += line
		}
		line += strings.Count(trimmed, "\n")
	}
	return File{Source: source, Objects: c.objects, Errors: c.Errors}, duplicates
}

// hookOf returns nil unless an object is a hook.
func hookOf(n yamldoc.Node) *hook.Hook {
	pairs := n.Get("metadata", "annotations").Children
	if !slices.ContainsFunc(pairs, func(pair yamldoc.Node) bool { return strings.HasSuffix(pair.Key, "/hook") }) {
		return nil
	}
	annotations := map[string]string{}
	for _, pair := range pairs {
		annotations[pair.Key] = pair.Text
	}
	return hook.Of(annotations)
}

// nameHook gives a hook that has only a generateName the same name at every read. Each of its runs
// takes the place of the last.
func (c *collector) nameHook(n *yamldoc.Node) {
	prefix := n.StringAt("metadata", "generateName")
	if prefix == "" || n.StringAt("metadata", "name") != "" || hookOf(*n) == nil {
		return
	}
	const longestPrefix = 58
	c.unnamed++
	source := c.Source
	if !c.ofChart {
		source = path.Base(source) // the rest changes with the paths of the set
	}
	sum := sha256.Sum256(fmt.Append(nil, source, c.unnamed))
	at, _ := n.Search("metadata")
	n.Children[at].SetString("name", prefix[:min(len(prefix), longestPrefix)]+hex.EncodeToString(sum[:])[:5])
}
