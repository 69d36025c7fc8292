package templates

import (
	"bytes"
	"io"
	"log"
	"regexp"
	"strings"
	"sync"
)

var (
	// place is a template with a line, and perhaps a column.
	place = regexp.MustCompile(`[\w./-]*templates/[^\s:()"]+:\d+`)
	// quotedText is a value that was given to tpl.
	quotedText = regexp.MustCompile(`(tpl function execution for|cannot parse template) "(?:\\.|[^"\\])*"`)
)

// An Error is the failure of a template. Its text is the chart's to choose, and may quote any value.
type Error struct {
	// Place is the template and the line, if they are known.
	Place string
	text  string
}

func (e Error) Error() string { return e.text }

func explain(err error) Error {
	text := strings.Join(strings.Fields(quotedText.ReplaceAllString(err.Error(), "$1 a value")), " ")
	return Error{Place: place.FindString(text), text: text}
}

// muted is the state of [muteHelm]. The log is the process's, so this has to be too.
var muted struct {
	sync.Mutex
	runs     int
	original io.Writer
}

// muteHelm keeps what Helm prints while it merges values out of the standard log, until unmute is
// called. Those lines quote the values.
func muteHelm() (unmute func()) {
	muted.Lock()
	defer muted.Unlock()
	if muted.runs++; muted.runs == 1 {
		muted.original = log.Writer()
		log.SetOutput(withoutHelm{muted.original})
	}
	return func() {
		muted.Lock()
		defer muted.Unlock()
		if muted.runs--; muted.runs == 0 {
			log.SetOutput(muted.original)
		}
	}
}

type withoutHelm struct{ io.Writer }

func (w withoutHelm) Write(line []byte) (int, error) {
	for _, phrase := range []string{
		"warning: cannot overwrite table", "warning: destination for", "warning: skipped value for", "warning: skipping globals",
		"Conflict: cannot merge map", "is table. Skipping", "Warning: Dependenc", "returned non-bool value", "ImportValues missing table",
		"the method PathValue returned error", "warning: unable to co",
	} {
		if bytes.Contains(line, []byte(phrase)) {
			return len(line), nil
		}
	}
	return w.Writer.Write(line)
}
