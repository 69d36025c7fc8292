package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// A work is what contenders are given to apply.
type work struct {
	title string
	// write puts the files in dir. It is offered a namespace that is not in use,
	// and returns the one that it has taken.
	write func(dir, namespace string) (string, error)
	// chart is the directory of a Helm chart to install in place of the files, which
	// then only say what the check expects.
	chart string
	// project says that write also puts a tend.yaml beside dir.
	project bool
}

const (
	// tenfold is how much larger the large set is than the small one.
	tenfold = 10
	// soleNamespace is for a set that has a sandbox to itself.
	soleNamespace = "shop"
)

func apps(objects int, oneFile bool) work {
	title := thousands(objects) + " objects"
	if oneFile {
		title += " in one file"
	}
	return work{title: title, write: func(dir, namespace string) (string, error) {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return "", err
		}
		for name, content := range generate(namespace, objects, oneFile) {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
				return "", err
			}
		}
		return namespace, nil
	}}
}

// kubePrometheus is copied, because one of its files gets changed.
func kubePrometheus(corpus string) work {
	return work{title: "kube-prometheus", write: func(dir, _ string) (string, error) {
		source := filepath.Join(corpus, "kube-prometheus", "manifests")
		if err := os.CopyFS(dir, os.DirFS(source)); err != nil {
			return "", fmt.Errorf("copy %s: %w", source, err)
		}
		return "monitoring", nil
	}}
}

// writeWorks leaves the generated sets in dir, for profiling by hand.
func writeWorks(dir string, objects int) error {
	for _, n := range []int{objects, tenfold * objects} {
		for _, suffix := range []string{"", "-one-file"} {
			path := filepath.Join(dir, strconv.Itoa(n)+suffix)
			if _, err := apps(n, suffix != "").write(path, soleNamespace); err != nil {
				return err
			}
			fmt.Println(path)
		}
	}
	return nil
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}
