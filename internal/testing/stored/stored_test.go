package stored_test

import (
	"fmt"
	"path/filepath"
	"testing"
)

func TestWhatEachVersionHasStoredIsReadWhole(t *testing.T) {
	checks := []struct {
		// since is the first version whose scene has what the check needs.
		since int
		claim string
		run   func(*world)
	}{
		{1, "status shows the records", (*world).checkStatus},
		{1, "sets need no write", (*world).checkUnchangedSets},
		{1, "an update keeps the field owners", (*world).checkFieldOwners},
		{1, "prune goes by the holds", (*world).checkPrune},
		{1, "sync finds the Addons unchanged", (*world).checkUnchangedAddons},
		{1, "sync prunes members and Addons", (*world).checkPrunedAddons},
		{1, "an operator finds its children unchanged", (*world).checkUnchangedChildren},
		{1, "children are pruned by the rules", (*world).checkPrunedChildren},
		{1, "a released child is taken back", (*world).checkReleasedChild},
		{1, "the finalizer comes off after the children elsewhere", (*world).checkFinalizer},
		{1, "members are pruned by the rules", (*world).checkPrunedMembers},
		{2, "an operator goes by marks, witnesses and runs", (*world).checkDatabases},
		{2, "a child is pruned after its kind has left Owns", (*world).checkFormerKind},
		{2, "only a Job that is due runs again", (*world).checkJobs},
		{2, "a Job that may have run is not created", (*world).checkKill},
		{2, "an install hook does not run", (*world).checkChart},
		{2, "prune goes by each hold", (*world).checkHolds},
		{2, "other paths and former bases are refused", (*world).checkPaths},
		{2, "a stream is compared with its last whole ending", (*world).checkEndings},
		{2, "a shared object keeps what was there before", (*world).checkShared},
		{2, "a want gets its object until it lapses", (*world).checkWants},
		{2, "an unfinished write is not taken for done", (*world).checkUnfinished},
		{2, "a compressed record is read whole", (*world).checkCompressed},
		{2, "only an install hook that failed runs again, once it changes", (*world).checkHooks},
		{2, "another repository is refused", (*world).checkRepository},
		{2, "a stream is compared with its last start, parts and empty documents", (*world).checkGaps},
		{2, "a file of Helm's output is compared with its last ending", (*world).checkFileEndings},
		{2, "a copy that was skipped all along keeps nothing", (*world).checkSkipped},
		{2, "content of others holds the delete of an adopted object", (*world).checkAdopted},
		{2, "the marks of a chart's Secret hold it for its data", (*world).checkPasswords},
		{3, "a Chart needs no write, and an upgrade goes on from its record", (*world).checkInstalledChart},
		{3, "a Chart's delete hooks come from its record", (*world).checkDeleteHooks},
		{3, "an uninstall goes on from its stage", (*world).checkUninstalls},
		{4, "a project needs no write, and goes by its holds", (*world).checkProject},
		{4, "a set has its history and its pin", (*world).checkPin},
		{5, "an operator goes by its edits, its selector and what it has taken over", (*world).checkEdits},
	}
	versions, err := filepath.Glob("testdata/v*")
	if err != nil || len(versions) < checks[len(checks)-1].since {
		t.Fatalf("only the versions %v are stored: %v", versions, err)
	}
	for version := 1; version <= len(versions); version++ {
		t.Run(fmt.Sprint("v", version), func(t *testing.T) {
			t.Parallel()
			r := restore(t, version)
			for _, check := range checks {
				if version >= check.since {
					t.Run(check.claim, func(t *testing.T) { check.run(r.world(t)) })
				}
			}
		})
	}
}
