package objfile

import "testing"

func TestAMalformedRollbackHookIsAFaultOfItsFile(t *testing.T) {
	for metadata, faults := range map[string]int{"name: undo,": 0, "": 1} {
		hook := "{apiVersion: batch/v1, kind: Job, metadata: {" + metadata + "annotations: {helm.sh/hook: pre-rollback}}}\n"
		if file := ParseBuilt([][]byte{[]byte(hook)}, nil); len(file.Errors) != faults || len(file.RollbackHooks) != 1-faults {
			t.Errorf("%s has the errors %v, and %d hooks", hook, file.Errors, len(file.RollbackHooks))
		}
	}
}
