package yamldoc

import "github.com/kubetend/tend/internal/disk"

// Files has the contents of some files, by path. Each is read and charged once, however
// many others name it.
type Files map[string][]byte

// Read returns the content of a file. It reads no new one once the budget is exceeded.
func (f Files) Read(path string, whole *Budget) ([]byte, error) {
	if content, ok := f[path]; ok {
		return content, nil
	}
	if err := whole.Exceeded(); err != nil {
		return nil, err
	}
	content, err := disk.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f[path] = content
	return content, whole.Charge(Cost{Size: len(content)})
}
