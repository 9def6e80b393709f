import AudioGraphKit

extension Layout {
  var placeUnit: Place.Unit { sample.rows.last?.place.unit ?? .line }

  var stamp: Stamp {
    guard case .date(let column, let form, nil) = horizontal else { return .local }
    if form == .epoch { return header.metadata.offset == nil ? .utc : .shifted }
    let text = sample.fields(in: column).first?.text ?? ""
    return ["Z", "UTC", "GMT", "+00:00", "+0000", "+00"].contains(where: text.hasSuffix)
      ? .utc : .local
  }

  /// How each column is used, for the report.
  var uses: [Report.ColumnUse] {
    var roles: [Int: (Role, Report.Reason)] = [:]
    for (column, role) in [
      (group, Role.symbol), (nameColumn, .name), (currencyColumn, .currency),
      (multipleColumn, .unit),
    ] {
      if let column { roles[column] = (role, header.role(column) == nil ? .content : .heading) }
    }
    for column in subgroups { roles[column] = (.label, .content) }
    for (place, column) in horizontal.columns.enumerated() {
      let named = [.date, .time, .year, .quarter, .month, .day, .hour, .minute].contains(
        header.role(column))
      var role: Role = horizontal.isDated ? (place == 0 ? .date : .time) : .label
      if case .parts(let parts) = horizontal { role = parts[place].role }
      roles[column] = (role, named ? .heading : .content)
    }
    for plan in plans {
      for extra in plan.extras {
        roles[extra.column] = (extra.role, reason == .behaviour ? .behaviour : .heading)
      }
      roles[plan.column] = (plan.role?.isPrice == true ? plan.role ?? .value : .value, reason)
    }
    return header.uses(roles, in: sample)
  }
}

extension Header {
  /// Returns the use of every column that has a name or holds anything.
  func uses(_ roles: [Int: (Role, Report.Reason)], in sample: Sample) -> [Report.ColumnUse] {
    names.indices.filter { !names[$0].isEmpty || sample.kind(of: $0) != .empty }.map { column in
      Report.ColumnUse(
        number: column + 1, name: names[column], role: roles[column]?.0,
        reason: roles[column]?.1 ?? .unused)
    }
  }
}
