//go:build unix

package manifest

import (
	"errors"
	"fmt"
	"os"
	"testing"
)

// substituted returns the path that a shell gives for <(printf text).
func substituted(t *testing.T, text string) string {
	t.Helper()
	pipe, feed, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() { must(t, pipe.Close()) })
	_, err = feed.WriteString(text)
	must(t, errors.Join(err, feed.Close()))
	return fmt.Sprint("/dev/fd/", pipe.Fd())
}

func TestEmptyPipeIsAnError(t *testing.T) {
	wantFault(t, read(t, substituted(t, "")).Files[0], 0, "empty", "has failed")
}

func TestPipesAreKnownByTheirPosition(t *testing.T) {
	low, high := substituted(t, configMap("low")), substituted(t, configMap("high"))
	wantFiles(t, read(t, high, files{"x.yaml": configMap("x")}.create(t)+"/x.yaml", low), "pipe-1: high", "pipe-2: low", "x.yaml: x")
}

func TestVariablesFromAPipeAreRemembered(t *testing.T) {
	r := newReader(t, Options{VarFiles: []string{substituted(t, "X=x")}}, files{"a.yaml": configMap("${tend.X}")}.create(t))
	wantFiles(t, next(t, r), "a.yaml: x")
	wantFiles(t, next(t, r), "a.yaml: x")
}
