package release_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
)

// stored returns the Secret of a record, compressed otherwise than by this release.
func stored(json string) fields.Tree {
	var buffer bytes.Buffer
	w, _ := gzip.NewWriterLevel(&buffer, gzip.NoCompression)
	_, _ = w.Write([]byte(json))
	_ = w.Close()
	return fields.Tree{"data": fields.Tree{"record": base64.StdEncoding.EncodeToString(buffer.Bytes())}}
}

func TestRecordThatCannotBeUsedSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		secret fields.Tree
		want   string
	}{
		{fields.Tree{}, "damaged"},
		{stored(`{"format":1,"revision":"hunter2"}`), "damaged"},
		{stored(`{"format":2}`), "newer tend"},
	} {
		if _, err := release.Decode(tt.secret); !strings.Contains(fmt.Sprint(err), tt.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q", err, tt.want)
		}
	}
}

func TestRecordKeepsItsBytesUnlessItSaysSomethingElse(t *testing.T) {
	secret := stored(`{"format":1,"revision":1,"inputs":"a","now":"0001-01-01T00:00:00Z"}`)
	previous, err := release.Decode(secret)
	if err != nil {
		t.Fatal(err)
	}
	for next, same := range map[*release.Record]bool{
		{Revision: 1, Inputs: "a"}:              true,
		{Revision: 1, Inputs: "a", Output: "b"}: true,
		{Revision: 2, Inputs: "a"}:              false,
	} {
		if got, err := next.Manifest(object.Ref{}, previous); err != nil || fields.Equal(got["data"], secret["data"]) != same {
			t.Errorf("%+v gives %v and %v", next, got, err)
		}
	}
}
