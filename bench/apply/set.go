package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// A set is a work on disk. It is read without tend's code, which it checks.
type set struct {
	dir, namespace string
	// chart is that of the work.
	chart string
	// project is its folder or URL, if the work is one.
	project string
	objects []object
	// configMaps are those of the objects. The first is the one that changes.
	configMaps []object
	// changes counts the calls of change.
	changes int
}

// A collection is what one request lists.
type collection struct {
	resource  schema.GroupVersionResource
	namespace string
}

type object struct {
	collection
	name, file string
	json       []byte
}

// revisionKey is the key of a ConfigMap's data that the benchmark changes.
const revisionKey = "revision"

func newSet(w work, dir, namespace string) (_ *set, err error) {
	s := &set{dir: filepath.Join(dir, "manifests"), chart: w.chart}
	if w.project {
		s.project = dir
	}
	if s.namespace, err = w.write(s.dir, namespace); err != nil {
		return nil, err
	}
	err = filepath.WalkDir(s.dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		if err := s.read(path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
	if err == nil && len(s.configMaps) == 0 {
		err = fmt.Errorf("%s has no ConfigMap to change", w.title)
	}
	return s, err
}

func (s *set) read(file string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(content)); ; {
		var document unstructured.Unstructured
		switch err = decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case document.Object == nil: // Helm prints documents that have only a comment.
		case document.IsList():
			err = document.EachListItem(func(item runtime.Object) error { return s.add(file, item.(*unstructured.Unstructured)) })
		default:
			err = s.add(file, &document)
		}
		if err != nil {
			return err
		}
	}
}

// add guesses the resource, as a CRD's kinds are in no discovery before the run.
// A wrong guess fails the check of the objects.
func (s *set) add(file string, u *unstructured.Unstructured) error {
	encoded, err := u.MarshalJSON()
	if err != nil {
		return err
	}
	resource, _ := meta.UnsafeGuessKindToResource(u.GroupVersionKind())
	o := object{collection{resource, u.GetNamespace()}, u.GetName(), file, encoded}
	s.objects = append(s.objects, o)
	if u.GetKind() == "ConfigMap" {
		s.configMaps = append(s.configMaps, o)
	}
	return nil
}

// change saves the file of the first ConfigMap, with a new revision in its data.
// A chart gets the revision as a value, in chartArgs.
func (s *set) change() error {
	if s.chart != "" {
		s.changes++
		return nil
	}
	file := s.configMaps[0].file
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	old := dataHead(s.changes)
	if !bytes.Contains(content, old) {
		return fmt.Errorf("%s has no data to change", file)
	}
	s.changes++
	return os.WriteFile(file, bytes.Replace(content, old, dataHead(s.changes), 1), 0o644)
}

func dataHead(changes int) []byte {
	if changes == 0 {
		return []byte("\ndata:\n")
	}
	return fmt.Appendf(nil, "\ndata:\n  %s: %q\n", revisionKey, revision(changes))
}

// revision is the value of revisionKey after so many changes.
func revision(changes int) string {
	if changes == 0 {
		return ""
	}
	return strconv.Itoa(changes)
}
