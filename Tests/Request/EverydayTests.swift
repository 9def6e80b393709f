import AudioGraphKit
import TestSupport
import Testing

// Tables as apps, polls and company reports give them.

@Test(arguments: ["Mon,7h 20m\nTue,6h 45m\nWed,8h 05m", "1 bed,950 pcm\n2 bed,1200 pcm"])
func cellsWithSpacesAreNotSplitAtThem(rows: String) {
  #expect(throws: (any Error).self) { try text("Name,Size\n" + rows) }
}
