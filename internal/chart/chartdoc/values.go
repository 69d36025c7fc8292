package chartdoc

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
)

const defaultKey = "values.yaml"

var (
	// targetPath matches a key of --set: names that dots divide, each with any indexes.
	targetPath = regexp.MustCompile(`^` + targetStep + `(\.` + targetStep + `)*$`)
	// unprintable matches what JSON may have as it is, and YAML only as an escape.
	unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]`)
)

const targetStep = `([^.,=\[\]\\\s]|\\.)+(\[\d{1,5}\])*`

func valuesFrom(item Field, files Files) chartspec.Values {
	item.Only("file", "secret", "configMap", "key", "targetPath", "optional")
	file, secret, configMap := item.Get("file"), item.Get("secret"), item.Get("configMap")
	switch {
	case len(collections.Filter([]Field{file, secret, configMap}, Field.Present)) != 1:
		item.Failf("it needs just one of file, secret and configMap; give each source an item of its own")
		return chartspec.Values{}
	case secret.Present():
		return ObjectValues("Secret", secret, item.Get("key"), item.Get("targetPath"), item.Get("optional"))
	case configMap.Present():
		return ObjectValues("ConfigMap", configMap, item.Get("key"), item.Get("targetPath"), item.Get("optional"))
	}
	for _, name := range []string{"key", "targetPath", "optional"} {
		if f := item.Get(name); f.Present() {
			f.Failf("it is only for a secret or a configMap; remove it")
		}
	}
	name := file.Required()
	if name == "" {
		return chartspec.Values{}
	}
	text, err := files.Values(name, file.path)
	if err != nil {
		file.Failf("%w", err)
	}
	return FileValues(name, text)
}

// FileValues returns the values in a file.
func FileValues(name string, text Text) chartspec.Values {
	// An empty file is a source of YAML too.
	return chartspec.Values{Name: name, YAML: append([]byte{}, text.Content...), StandIn: text.StandIn}
}

// ObjectValues reads a reference to the values in a Secret or a ConfigMap. All fields but
// the name may be absent.
func ObjectValues(kind string, name, key, path, optional Field) chartspec.Values {
	name.Required()
	v := chartspec.Values{Name: kind + " " + ObjectName(name), Key: cmp.Or(key.Text(), defaultKey), TargetPath: path.Text(), Optional: optional.Bool()}
	if kind == "Secret" {
		v.Secret = name.Text()
	} else {
		v.ConfigMap = name.Text()
	}
	if len(validation.IsConfigMapKey(v.Key)) > 0 {
		key.Failf("it cannot be a key of a %s; use letters, digits, dashes, underscores and dots", kind)
	}
	if path.Present() && !targetPath.MatchString(v.TargetPath) {
		path.Failf(`it does not name one value; write it as the key of --set, such as "auth.password" or "hosts[0]"`)
	}
	return v
}

// InlineValues reads a mapping of values. It returns none if that is absent or empty.
func InlineValues(f Field) []chartspec.Values {
	if len(f.Map()) == 0 {
		return nil
	}
	v := chartspec.Values{Name: f.title, YAML: YAML(f.value)}
	if f.Sensitive() {
		v.StandIn = YAML(f.standIn)
	}
	return []chartspec.Values{v}
}

// TextValues reads a string that holds a file of values. It returns none if that is absent or empty.
func TextValues(f Field) []chartspec.Values {
	text := f.Text()
	if text == "" {
		return nil
	}
	documents, err := parse[fields.Tree](text)
	if err != nil {
		f.Failf("it is not a mapping in valid YAML; correct it")
	}
	v := chartspec.Values{Name: f.title, YAML: []byte(text)}
	if f.Sensitive() {
		v.StandIn = join(documents, func(values fields.Tree) any { return sensitive.StandInFor(values) })
	}
	return []chartspec.Values{v}
}

// YAML returns decoded JSON as a text from which Helm reads the same values.
func YAML(value any) []byte {
	return unprintable.ReplaceAllFunc(fields.Encode(value), func(char []byte) []byte {
		return fmt.Appendf(nil, `\u%04x`, []rune(string(char))[0])
	})
}

// parse returns the documents of a text. Its error may quote them.
func parse[T any](text string) ([]T, error) {
	var documents []T
	for reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text + "\n"))); ; {
		raw, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		data, err := kubeyaml.YAMLToJSON(raw)
		if err != nil {
			return nil, err
		}
		var document T
		if err := utiljson.Unmarshal(data, &document); err != nil {
			return nil, err
		}
		if string(data) != "null" {
			documents = append(documents, document)
		}
	}
}

// join returns a text with what edit makes of each document.
func join[T any](documents []T, edit func(T) any) []byte {
	texts := make([]string, len(documents))
	for i, document := range documents {
		texts[i] = string(YAML(edit(document)))
	}
	return []byte(strings.Join(texts, "\n---\n"))
}
