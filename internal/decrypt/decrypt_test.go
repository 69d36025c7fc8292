package decrypt

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kubetend/tend/internal/testing/sopstest"
	"github.com/kubetend/tend/internal/yamldoc"
)

func documentsOf(t *testing.T, text string) (documents []yamldoc.Node) {
	t.Helper()
	var f yamldoc.Faults
	for n := range new(yamldoc.Meter).Documents([]byte(text), &f) {
		documents = append(documents, n)
	}
	if err := f.Err(); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return documents
}

func wantMeaning(t *testing.T, got []byte, want string) {
	t.Helper()
	ignore := cmp.Options{cmpopts.IgnoreUnexported(yamldoc.Node{}), cmpopts.IgnoreFields(yamldoc.Node{}, "Line"), cmpopts.EquateEmpty()}
	if diff := cmp.Diff(documentsOf(t, want), documentsOf(t, string(got)), ignore); diff != "" {
		t.Errorf("(-want +got):\n%s\nin:\n%s", diff, got)
	}
}

func decrypted(t *testing.T, path, content string) Text {
	t.Helper()
	text, err := New().YAML(t.Context(), path, []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestYAMLMeansWhatItDidAndKeepsItsLines(t *testing.T) {
	t.Parallel()
	const plain = `# head
text: "a: b\n---\n\t\"é\" ${tend.X}"
numbers: [1, -2.5, "004", 1e+30]
others: [true, "yes", null, "", {}, []]
list:
  # one
  - a # two
  - - b
    # three
  - # four
    c: d
empty: [] # five
sops_like: {sops: {mac: x}}
last_unencrypted: |+
  kept

---
second: document
`
	for name, c := range map[string]struct {
		file, plain string
		args        []string
	}{
		"YAML":         {"a.yaml", plain, nil},
		"partly":       {"a.yaml", plain, []string{"--encrypted-regex", "^(text|list)$"}},
		"JSON":         {"a.json", `{"text": "a\nb\u2028/", "n": [1, 2.5, null, {"b": false}], "e": []}`, nil},
		"JSON of data": {"a.json", `{"data": "x"}`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			encrypted := sopstest.Encrypt(t, c.file, c.plain, c.args...)
			text := decrypted(t, c.file, encrypted)
			wantMeaning(t, text.Content, c.plain)
			before, after := documentsOf(t, encrypted), documentsOf(t, string(text.Content))
			for i, document := range after {
				for _, field := range document.Children {
					if want := before[i].Get(field.Key).Line; field.Line != want {
						t.Errorf("%s is on line %d, want %d", field.Key, field.Line, want)
					}
				}
			}
		})
	}
}

func TestFilesAsPeopleSaveAndJoinThem(t *testing.T) {
	t.Parallel()
	a, b := sopstest.Encrypt(t, "a.yaml", "a: x\n---\nb: z\n"), sopstest.Encrypt(t, "b.json", `{"c": 1}`)
	var utf16 strings.Builder
	for _, c := range "\ufeff" + b {
		utf16.Write([]byte{byte(c), byte(c >> 8)})
	}
	member := regexp.MustCompile(`(?s)^\{(.*?),\s*("sops".*)\}\s*$`)
	for name, c := range map[string]struct{ content, want string }{
		"CRLF and a mark":  {"\ufeff" + strings.ReplaceAll(a, "\n", "\r\n"), "a: x\n---\nb: z"},
		"UTF-16":           {utf16.String(), "c: 1"},
		"joined":           {"---\n" + a + "---\nplain: p\n---\n" + b + "---\nend: e\n...\n", "a: x\n---\nb: z\n---\nplain: p\n---\nc: 1\n---\nend: e"},
		"JSON in a row":    {b + `{"d": 2}`, "c: 1\n---\nd: 2"},
		"metadata first":   {member.ReplaceAllString(b, "{$2,$1}"), "c: 1"},
		"quoted or folded": {regexp.MustCompile(`(?m)^a: (.*)$`).ReplaceAllString(a, "a:\n  '$1'"), "a: x\n---\nb: z"},
		"as a binary file": {sopstest.Encrypt(t, "a.yaml.enc", "a: x # y\n"), "a: x"},
	} {
		t.Run(name, func(t *testing.T) { wantMeaning(t, decrypted(t, "-", c.content).Content, c.want) })
	}
}

func TestStandInDiffersInWhatWasEncryptedButNoIdentity(t *testing.T) {
	t.Parallel()
	const head = "apiVersion: v1\nkind: Secret\nmetadata: {name: a, namespace: b}\ntype: Opaque\n"
	const plain = head + "v: [abc, 19, '007', true]\nv_unencrypted: abc\n"
	wantMeaning(t, decrypted(t, "a.yaml", sopstest.Encrypt(t, "a.yaml", plain)).StandIn, head+"v: [bcd, 21, '118', true]\nv_unencrypted: abc\n")
	wantMeaning(t, decrypted(t, "a.bin", sopstest.Encrypt(t, "a.bin", plain)).StandIn, head+"v: [bcd, 21, '118', true]\nv_unencrypted: bcd\n")
}

func TestDataIsWhatSOPSPrints(t *testing.T) {
	t.Parallel()
	for file, plain := range map[string]string{
		"a.env":  "# c\nA=b=c\nD=\n",
		"a.ini":  "[db]\npassword = x\n",
		"a.yaml": "a:\n    b: c\n",
		"a.json": "{\n\t\"data\": \"x\"\n}\n",
		"a.bin":  "\x00\xff\r\n",
	} {
		encrypted := "\ufeff" + strings.ReplaceAll(sopstest.Encrypt(t, file, plain), "\n", "\r\n")
		if text, err := New().Data(t.Context(), file, []byte(encrypted)); err != nil || string(text.Content) != plain || string(text.StandIn) == plain {
			t.Errorf("%s: got %q and %q, %v", file, text.Content, text.StandIn, err)
		}
	}
}

func TestEachFailureSaysWhichAndQuotesNothing(t *testing.T) {
	t.Parallel()
	const plain = "a: hunter2\nb_unencrypted: hunter2\n"
	good := sopstest.Encrypt(t, "a.yaml", plain)
	for name, c := range map[string]struct {
		content, program string
		want             error
	}{
		"no key":          {sopstest.Encrypt(t, "a.yaml", plain, "--age", sopstest.NewKey().Recipient), "sops", ErrNoKey},
		"no program":      {good, "no-such-sops", ErrNoProgram},
		"an edited value": {strings.Replace(good, "hunter2", "hunter23", 1), "sops", ErrMAC},
		"a renamed key":   {"c" + good[1:], "sops", ErrMAC},
		"an added value":  {"c: hunter2\n" + good, "sops", ErrMAC},
		"an alias":        {"c: &c d\ne: *c\n" + good, "sops", errLayout},
	} {
		s := New()
		s.program = c.program
		if text, err := s.YAML(t.Context(), "a.yaml", []byte(c.content)); !errors.Is(err, c.want) || text.Content != nil {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestProgramThatHangsCostsOnlyAFewTimeouts(t *testing.T) {
	content := []byte(sopstest.Encrypt(t, "a.yaml", "a: b"))
	s := New()
	s.program, s.timeout = filepath.Join(t.TempDir(), "sops"), 10*time.Millisecond
	if err := os.WriteFile(s.program, []byte("#!/bin/sh\nexec sleep 600\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	want := func(ctx context.Context, want error) {
		t.Helper()
		if _, err := s.YAML(ctx, "a.yaml", content); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	for range maxTimeouts {
		want(t.Context(), ErrTimeout)
	}
	want(t.Context(), ErrNotTried)
	s.Resume()
	want(t.Context(), ErrTimeout)

	s.timeout = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	want(ctx, context.DeadlineExceeded)
}
