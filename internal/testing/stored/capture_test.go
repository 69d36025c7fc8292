package stored_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

var capture = flag.String("capture", "", "store what the present code makes of the scene as this new `version`, such as v3")

func TestCaptureStoresANewVersion(t *testing.T) {
	if *capture == "" {
		t.Skip("it runs only with -capture")
	}
	if !regexp.MustCompile(`^v\d+$`).MatchString(*capture) {
		t.Fatalf("%q cannot name a version; write v and a number", *capture)
	}
	// The scene changes the working directory.
	dir, err := filepath.Abs(filepath.Join("testdata", *capture))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Fatalf("%s exists, and a version is never captured again; name the next one", dir)
	}

	w := newWorld(t, emptyCluster(t), "testdata/scene")
	bare := w.snapshot()
	w.stageShop()
	w.stageHolds()
	w.stageSync()
	w.stageOperator()
	w.stageJobs()
	w.stageKill()
	w.stageChart()
	w.stageHooks()
	w.stageNeeds()
	w.stageOrigins()
	w.stageInputs()
	w.stageShared()
	w.stageAdopted()
	w.stagePasswords()
	w.stageWants()
	w.stageMissing()
	w.stageDatabases()
	w.stageCharts()
	w.stageProject()
	w.stagePin()
	w.stageEdits()
	staged := snapshot{}
	for name := range w.snapshot() {
		if bare[name] == nil {
			staged[name] = w.Find(name)
		}
	}
	data, err := staged.encode()
	w.Check(err)

	w.Remove(".git")
	w.Check(os.Mkdir(dir, 0o755))
	w.Check(os.WriteFile(filepath.Join(dir, clusterFile), data, 0o644))
	w.Check(os.CopyFS(filepath.Join(dir, filesDir), os.DirFS(w.Dir)))
}
